// input: 9999
#include <iostream>
#include <vector>
using namespace std;
const int SIDE = 10001;
int n, board[SIDE][SIDE];
bool seen[3000][3000] = {false};
vector<int> edges[200000];
int main() {
    cin >> n;
    board[n][n] = 7;
    edges[n].push_back(1);
    cout << board[n][n] << seen[2999][2999] << edges[n].size() << sizeof board << '\n';
}
