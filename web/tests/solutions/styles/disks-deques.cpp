#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int n, m, t;
deque<int> ring[50];
int dx[4] = {0, 0, 1, -1};  //: erase
int dy[4] = {1, -1, 0, 0};
bool wipe(int x, int y, int value) {
    bool found = false;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = (y + dy[i] + m) % m;
        if (nx < 0 || nx >= n || ring[nx][ny] != value) continue;
        ring[x][y] = ring[nx][ny] = -1;
        wipe(nx, ny, value);
        found = true;
    }
    return found;
}
int main() {
    scanf("%d %d %d", &n, &m, &t);  //: read
    for (int i = 0, v; i < n * m && scanf("%d", &v); i++) ring[i / m].push_back(v);
    for (int x, d, k; t-- && scanf("%d %d %d", &x, &d, &k);) {  //: turn
        for (int i = x - 1; i < n; i += x)
            for (int step = 0; step < k; step++) {
                if (d == 0) ring[i].push_front(ring[i].back()), ring[i].pop_back();
                else ring[i].push_back(ring[i].front()), ring[i].pop_front();
            }
        bool erased = false;  //: erase
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (ring[i][j] > 0 && wipe(i, j, ring[i][j])) erased = true;
        if (erased) continue;  //: average
        double sum = 0, count = 0;
        for (int i = 0; i < n; i++)
            for (int v : ring[i])
                if (v > 0) sum += v, count += 1;
        for (int i = 0; i < n; i++)
            for (int &v : ring[i])
                if (v > 0) v += (v < sum / count) - (v > sum / count);
    }
    int total = 0;  //: answer
    for (int i = 0; i < n; i++)
        for (int v : ring[i]) total += v > 0 ? v : 0;
    printf("%d\n", total);
}
