#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int N, M, T, disk[52][52], spare[52];
bool doomed[52][52];
void turn(int r, int k) {  //: turn
    for (int c = 0; c < M; c++) spare[(c + k) % M] = disk[r][c];
    for (int c = 0; c < M; c++) disk[r][c] = spare[c];
}
bool erase() {  //: erase
    bool any = false;
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++) {
            int v = disk[r][c];
            doomed[r][c] = v == disk[r - 1][c] || v == disk[r + 1][c];
            if (v == disk[r][(c + 1) % M] || v == disk[r][(c + M - 1) % M]) doomed[r][c] = true;
        }
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++)
            if (doomed[r][c] && disk[r][c] != 0) disk[r][c] = 0, any = true;
    return any;
}
void level() {  //: average
    int sum = 0, count = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++)
            if (disk[r][c] > 0) sum += disk[r][c], count++;
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++) {
            if (disk[r][c] == 0) continue;
            if (disk[r][c] * count > sum) disk[r][c] -= 1;
            else if (disk[r][c] * count < sum) disk[r][c] += 1;
        }
}
int main() {
    scanf("%d %d %d", &N, &M, &T);  //: read
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++) scanf("%d", &disk[r][c]);
    for (int x, d, k; T-- && scanf("%d %d %d", &x, &d, &k);) {  //: turn
        for (int r = x; r <= N; r += x) turn(r, d == 0 ? k : M - k);
        if (!erase()) level();  //: average
    }
    int total = 0;  //: answer
    for (int r = 1; r <= N; r++)
        for (int c = 0; c < M; c++) total += disk[r][c];
    printf("%d\n", total);
}
