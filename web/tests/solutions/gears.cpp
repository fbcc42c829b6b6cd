#include <cstdio>
#include <cstdlib>
#include <cstring>
#define IS(problem) (strcmp("gears", problem) == 0)

int gear[1000][8], top[1000];

int tooth(int i, int index) { return gear[i][(top[i] + index) % 8]; }

int solve() {
    int n = 4, k, score = 0;
    if (IS("gears-many")) scanf("%d", &n);
    if (IS("magnets")) scanf("%d", &k);
    for (int i = 0; i < n; top[i++] = 0) for (int j = 0; j < 8; j++) scanf("%1d", &gear[i][j]);
    if (!IS("magnets")) scanf("%d", &k);
    while (k--) {
        int named, turn[1000] = {0};
        scanf("%d", &named);
        scanf("%d", &turn[--named]);
        for (int i = named + 1; i < n && tooth(i - 1, 2) != tooth(i, 6); i++) turn[i] = -turn[i - 1];
        for (int i = named - 1; i >= 0 && tooth(i, 2) != tooth(i + 1, 6); i--) turn[i] = -turn[i + 1];
        for (int i = 0; i < n; i++) top[i] = (top[i] + 8 - turn[i]) % 8;
    }
    for (int i = 0; i < n; i++) score += tooth(i, 0) << (IS("gears-many") ? 0 : i);
    return score;
}

int main() {
    int cases;
    if (IS("magnets") && scanf("%d", &cases)) for (int i = 1; i <= cases; i++) printf("#%d %d\n", i, solve());
    else printf("%d\n", solve());
    return 0;
}
