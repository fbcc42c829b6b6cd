// Typical accepted solutions, as the yardstick for the engine: plain arrays, one pass per rule.
// Usage: typical disks|gears < input. Prints the answer and the simulation's best time in nanoseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>

int n, m, t, start[1000][50], board[1000][50], commands[1000][3];

int gears() {
    for (int c = 0; c < t; c++) {
        int turn[1000] = {0}, named = commands[c][0] - 1;
        turn[named] = commands[c][1];
        for (int i = named + 1; i < n && board[i - 1][2] != board[i][6]; i++) turn[i] = -turn[i - 1];
        for (int i = named - 1; i >= 0 && board[i][2] != board[i + 1][6]; i--) turn[i] = -turn[i + 1];
        for (int i = 0; i < n; i++) {
            if (turn[i] == 1) {
                int last = board[i][7];
                for (int j = 7; j > 0; j--) board[i][j] = board[i][j - 1];
                board[i][0] = last;
            } else if (turn[i] == -1) {
                int first = board[i][0];
                for (int j = 0; j < 7; j++) board[i][j] = board[i][j + 1];
                board[i][7] = first;
            }
        }
    }
    int count = 0;
    for (int i = 0; i < n; i++) count += board[i][0];
    return count;
}

int disks() {
    const int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};
    for (int c = 0; c < t; c++) {
        int x = commands[c][0], k = commands[c][1] ? m - commands[c][2] : commands[c][2];
        for (int i = x - 1; i < n; i += x) {
            int turned[50];
            for (int j = 0; j < m; j++) turned[(j + k) % m] = board[i][j];
            for (int j = 0; j < m; j++) board[i][j] = turned[j];
        }
        bool marked[50][50] = {}, any = false;
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            if (!board[i][j]) continue;
            for (int d = 0; d < 4; d++) {
                int a = i + di[d], b = (j + dj[d] + m) % m;
                if (a >= 0 && a < n && board[a][b] == board[i][j]) any = marked[i][j] = true;
            }
        }
        int sum = 0, count = 0;
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            if (marked[i][j]) board[i][j] = 0;
            if (board[i][j]) sum += board[i][j], count++;
        }
        if (any || !count) continue;
        double average = (double)sum / count;
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            if (!board[i][j]) continue;
            if (board[i][j] > average) board[i][j]--;
            else if (board[i][j] < average) board[i][j]++;
        }
    }
    int sum = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) sum += board[i][j];
    return sum;
}

int main(int, char **arguments) {
    bool isDisks = !strcmp(arguments[1], "disks");
    if (isDisks) scanf("%d %d %d", &n, &m, &t);
    else scanf("%d", &n), m = 8;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf(isDisks ? "%d" : "%1d", &start[i][j]);
    if (!isDisks) scanf("%d", &t);
    for (int c = 0; c < t; c++) for (int j = 0; j < 2 + isDisks; j++) scanf("%d", &commands[c][j]);

    long long best = 1LL << 60;
    int answer = 0;
    for (int repeat = 0; repeat < 40; repeat++) {
        memcpy(board, start, sizeof board);
        auto begin = std::chrono::steady_clock::now();
        answer = isDisks ? disks() : gears();
        best = std::min<long long>(best, std::chrono::nanoseconds(std::chrono::steady_clock::now() - begin).count());
    }
    printf("%d %lld\n", answer, best);
}
