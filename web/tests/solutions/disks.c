#include <stdio.h>
#include <stdlib.h>

int n, m, t, board[52][50];

void turn(int *disk, int places) {
    int *old = malloc(m * sizeof *old);
    for (int j = 0; j < m; j++) old[j] = disk[j];
    for (int j = 0; j < m; j++) disk[(j + places) % m] = old[j];
    free(old);
}

int erase(void) {
    int same[52][50] = {0}, erased = 0;
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) {
        int value = board[i][j];
        if (value && value == board[i][(j + 1) % m]) same[i][j] = same[i][(j + 1) % m] = erased = 1;
        if (value && value == board[i + 1][j]) same[i][j] = same[i + 1][j] = erased = 1;
    }
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) if (same[i][j]) board[i][j] = 0;
    return erased;
}

void adjust(void) {
    int sum = 0, count = 0;
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) sum += board[i][j], count += board[i][j] > 0;
    if (count == 0) return;
    double average = (double)sum / count;
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) {
        if (board[i][j]) board[i][j] += (board[i][j] < average) - (board[i][j] > average);
    }
}

int main() {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (t--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int i = x; i <= n; i += x) turn(board[i], d ? m - k : k);
        if (!erase()) adjust();
    }
    int total = 0;
    for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) total += board[i][j];
    printf("%d\n", total);
    return 0;
}
