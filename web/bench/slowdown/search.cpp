#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SIDE = 50, DI[] = {0, 1, 0, -1}, DJ[] = {1, 0, -1, 0};

int sumBySearch(const vector<vector<int>> &board) {
    vector<vector<bool>> seen(SIDE, vector<bool>(SIDE));
    queue<pair<int, int>> waiting;
    waiting.push({0, 0});
    int total = 0;
    while (!waiting.empty()) {
        auto [i, j] = waiting.front();
        waiting.pop();
        for (int d = 0; d < 4; d++) {
            int a = i + DI[d], b = (j + DJ[d] + SIDE) % SIDE;
            if (a < 0 || a >= SIDE || seen[a][b]) continue;
            seen[a][b] = true;
            total += board[a][b];
            waiting.push({a, b});
        }
    }
    return total;
}

int main() {
    vector<vector<int>> board(SIDE, vector<int>(SIDE));
    for (int i = 0; i < SIDE; i++) for (int j = 0; j < SIDE; j++) board[i][j] = (i * 7 + j) % 9;
    int rounds, sum = 0;
    for (cin >> rounds; rounds > 0; rounds--) sum += sumBySearch(board) % 10;
    cout << sum << '\n';
}
