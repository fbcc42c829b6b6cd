#include <stdio.h>

int tooth[5][8];
int diff[5]; // diff[i]: i번과 i+1번의 극이 다르면 1
const int worth[5] = {
    0, 1, 2, 3, 8
};

void swap(int *a, int *b) {
    int c = *a;
    *a = *b;
    *b = c;
}

void roll(int *g, int dir) {
    if (dir == 1)
        for (int i = 7; i > 0; i--) swap(&g[i], &g[i - 1]);
    else
        for (int i = 0; i < 7; i++) swap(&g[i], &g[i + 1]);
}

int main(void) {
    int k, total = 0;
    for (int i = 0; i < 32; i++) {
        char ch;
        scanf(" %c", &ch);
        tooth[i / 8 + 1][i % 8] = ch - '0';
    }
    for (int i = 1; i < 4; i++) diff[i] = tooth[i][2] != tooth[i + 1][6];

    scanf("%d", &k);
    while (k--) {
        int no, dir;
        scanf("%d %d", &no, &dir);
        // 같이 도는 가장 왼쪽 톱니부터 차례로
        while (diff[no - 1]) {
            no--;
            dir = -dir;
        }
        do {
            roll(tooth[no], dir);
            dir = -dir;
        } while (diff[no++]);
    }

    for (int i = 1; i <= 4; i++) total += tooth[i][0] * worth[i];
    printf("%d\n", total);
    return 0;
}
