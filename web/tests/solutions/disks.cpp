#include <bits/stdc++.h>
using namespace std;

int n, m, t, board[51][51];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n >> m >> t;
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) cin >> board[i][j];
    while (t--) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int i = x; i <= n; i += x) rotate(board[i], board[i] + (d ? k : m - k), board[i] + m);
        vector<pair<int, int>> same;
        int sum = 0, count = 0;
        for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) {
            int value = board[i][j];
            if (!value) continue;
            sum += value, count++;
            if (value == board[i][(j + 1) % m] || value == board[i][(j + m - 1) % m] || value == board[i - 1][j] || (i < n && value == board[i + 1][j])) same.push_back({i, j});
        }
        for (auto [i, j] : same) board[i][j] = 0;
        if (!same.empty() || count == 0) continue;
        double average = (double)sum / count;
        for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) {
            if (board[i][j]) board[i][j] += (board[i][j] < average) - (board[i][j] > average);
        }
    }
    int sum = 0;
    for (int i = 1; i <= n; i++) sum += accumulate(board[i], board[i] + m, 0);
    cout << sum << '\n';
}
