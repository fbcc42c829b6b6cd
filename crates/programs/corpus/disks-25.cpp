#include <stdio.h>
#define rep(i, a, b) for (int i = (a); i <= (b); i++)

int N, M, T;
int A[53][53], B[53][53];

void right1(int r) {
    for (int j = M; j >= 1; j--) A[r][j + 1] = A[r][j];
    A[r][1] = A[r][M + 1];
}

void left1(int r) {
    rep(j, 1, M) A[r][j - 1] = A[r][j];
    A[r][M] = A[r][0];
}

int main() {
    scanf("%d %d %d", &N, &M, &T);
    rep(i, 1, N) rep(j, 1, M) scanf("%d", &A[i][j]);

    rep(tc, 1, T) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int r = x; r <= N; r += x) {
            while (k > 0) {
                if (d == 0) right1(r);
                else left1(r);
                k--;
            }
        }

        // 양 끝에 반대쪽 값을 붙여서 원형 처리
        rep(i, 1, N) {
            A[i][0] = A[i][M];
            A[i][M + 1] = A[i][1];
        }

        int del = 0, sum = 0, cnt = 0;
        rep(i, 1, N) rep(j, 1, M) {
            int v = B[i][j] = A[i][j];
            if (v == 0) continue;
            sum += v;
            cnt++;
            if (v == A[i - 1][j] || v == A[i + 1][j] || v == A[i][j - 1] || v == A[i][j + 1]) {
                B[i][j] = 0;
                del++;
            }
        }
        if (del == 0) {
            rep(i, 1, N) rep(j, 1, M) {
                if (B[i][j] == 0) continue;
                if (B[i][j] * cnt > sum) B[i][j]--;
                else if (B[i][j] * cnt < sum) B[i][j]++;
            }
        }
        rep(i, 1, N) rep(j, 1, M) A[i][j] = B[i][j];
    }

    int ans = 0;
    rep(i, 1, N) rep(j, 1, M) ans += A[i][j];
    printf("%d", ans);
    return 0;
}
