#include <iostream>
#include <vector>
using namespace std;
struct Place { int row, column; };
int main() {
    vector<int> row(3);
    Place place{row.size(), 2};
    cout << place.row << place.column << '\n';
}
