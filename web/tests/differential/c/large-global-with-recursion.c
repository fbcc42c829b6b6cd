// input: 3000
#include <stdio.h>
int board[3001][3001], depths[2000000];
int fill(int n) { return n ? (board[n][n] = depths[n * 600] = 1 + fill(n - 1)) : 0; }
int main(void) {
    int n;
    scanf("%d", &n);
    fill(n);
    show(board[n][n] + depths[600]);
}
void show(int total) { printf("%d %d\n", total, (int)strlen("ab")); }
