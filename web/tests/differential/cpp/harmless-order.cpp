// input: 3 1 4 2
#include <algorithm>
#include <iostream>
using namespace std;
int take() { int n; cin >> n; return n; }
int main() {
    pair<int, int> command{take(), take()};
    int cells[3] = {}, at = 0;
    cells[at++] = at;
    cout << command.first << max(take(), take()) << cells[0] << '\n';
}
