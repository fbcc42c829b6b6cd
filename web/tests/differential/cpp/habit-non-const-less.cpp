#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
struct Cell { int value; bool operator<(Cell &other) { return value < other.value; } };
int main() {
    vector<Cell> cells = {{3}, {1}, {2}};
    random_shuffle(cells.begin(), cells.end());
    sort(cells.begin(), cells.end());
    cout << cells[0].value << cells[2].value << '\n';
}
