#include <stdio.h>
#include <string.h>

int N, M, T;
int pan[50][50];
char out[50][50];

void rotate_one(int r, int d, int k) {
    int step = d == 0 ? M - k : k;
    for (int j = 0; j < M; j++) {
        pan[r][j] = pan[r][(j + step) % M];
    }
}

int mark_all(void) {
    int marks = 0;
    memset(out, 0, sizeof(out));
    // 같은 원판
    for (int r = 0; r < N; r++) {
        for (int j = 0, before = M - 1; j < M; before = j++) {
            if (pan[r][j] > 0 && pan[r][j] == pan[r][before]) {
                out[r][j] = out[r][before] = 1;
                marks++;
            }
        }
    }
    // 이웃 원판
    for (int r = 1; r < N; r++) {
        for (int j = 0; j < M; j++) {
            if (pan[r][j] > 0 && pan[r][j] == pan[r - 1][j]) {
                out[r][j] = out[r - 1][j] = 1;
                marks++;
            }
        }
    }
    return marks;
}

void count_up(int *sum, int *cnt) {
    *sum = *cnt = 0;
    for (int p = 0; p < N * M; p++) {
        *sum += pan[p / M][p % M];
        *cnt += pan[p / M][p % M] > 0;
    }
}

int main(void) {
    int sum, cnt;
    scanf("%d %d %d", &N, &M, &T);
    for (int p = 0; p < N * M; p++) scanf("%d", &pan[p / M][p % M]);

    while (T--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int r = x - 1; r < N; r += x) rotate_one(r, d, k);

        if (mark_all()) {
            for (int r = 0; r < N; r++)
                for (int j = 0; j < M; j++)
                    if (out[r][j]) pan[r][j] = 0;
            continue;
        }
        count_up(&sum, &cnt);
        if (cnt == 0) break;
        double avg = (double)(sum / cnt);
        for (int r = 0; r < N; r++) {
            for (int j = 0; j < M; j++) {
                if (pan[r][j] > avg) pan[r][j]--;
                else if (pan[r][j] > 0 && pan[r][j] < avg) pan[r][j]++;
            }
        }
    }
    count_up(&sum, &cnt);
    printf("%d\n", sum);
    return 0;
}
