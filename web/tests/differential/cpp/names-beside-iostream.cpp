#include <iostream>
#include <vector>
using namespace std;
int map[2][2], visit[2], list[2], set = 1, y1 = 2, array[2], link = 3, read = 4;
void rotate(int by) { map[0][0] += by; }
int main() {
    rotate(2);
    vector<int> row(1);
    cout << map[0][0] + visit[0] + list[0] + set + y1 + array[1] + link + read + row[0] << '\n';
}
