#include <stdio.h>
#include <string.h>

#define SIDE 50
const int DI[] = {0, 1, 0, -1}, DJ[] = {1, 0, -1, 0};
int board[SIDE][SIDE], seen[SIDE][SIDE], queue[SIDE * SIDE + 1][2];

int search(void) {
    memset(seen, 0, sizeof seen);
    int total = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int a = queue[head][0] + DI[d], b = (queue[head][1] + DJ[d] + SIDE) % SIDE;
            if (a < 0 || a >= SIDE || seen[a][b]) continue;
            seen[a][b] = 1;
            total += board[a][b];
            queue[tail][0] = a;
            queue[tail++][1] = b;
        }
    }
    return total;
}

int main(void) {
    for (int i = 0; i < SIDE; i++) for (int j = 0; j < SIDE; j++) board[i][j] = (i * 7 + j) % 9;
    int rounds, sum = 0;
    for (scanf("%d", &rounds); rounds > 0; rounds--) sum += search() % 10;
    printf("%d\n", sum);
    return 0;
}
