#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int main() {
    int n, m, t, x, d, k;
    scanf("%d %d %d", &n, &m, &t);  //: read
    int a[n][m], b[n][m];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (t-- && scanf("%d %d %d", &x, &d, &k)) {  //: turn
        for (int i = 0; i < n; i++) {
            int shift = (i + 1) % x != 0 ? 0 : d == 1 ? k : m - k;
            for (int j = 0; j < m; j++) b[i][j] = a[i][(j + shift) % m];
        }
        int sum = 0, count = 0, gone = 0;  //: erase
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                bool same = b[i][j] == b[i][(j + 1) % m] || b[i][j] == b[i][(j + m - 1) % m];
                if (i > 0 && b[i][j] == b[i - 1][j]) same = true;
                if (i < n - 1 && b[i][j] == b[i + 1][j]) same = true;
                a[i][j] = same ? 0 : b[i][j];
                if (a[i][j] != b[i][j]) gone += 1;  //: average
                if (a[i][j] > 0) sum += a[i][j], count += 1;
            }
        for (int i = 0; i < n && gone == 0; i++)
            for (int j = 0; j < m; j++)
                if (a[i][j] > 0) a[i][j] += (a[i][j] * count < sum) - (a[i][j] * count > sum);
    }
    int total = 0;  //: answer
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) total += a[i][j];
    printf("%d\n", total);
}
