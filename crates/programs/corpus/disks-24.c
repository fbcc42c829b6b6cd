#include <stdio.h>

#define AT(i, j) cell[(i) * m + (j)]

int n, m, t;
int cell[2500], qi[2501], qj[2501];

/* (i, j)와 이어진 같은 수를 지우고 몇 개인지 돌려준다 */
int burst(int i, int j)
{
    static const int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};
    int v = AT(i, j), front = 0, rear = 0, e;

    qi[rear] = i, qj[rear++] = j;
    AT(i, j) = 0;
    for (; front < rear; front++) {
        for (e = 0; e < 4; e++) {
            int ni = qi[front] + di[e];
            int nj = (qj[front] + dj[e] + m) % m;
            if (ni >= 0 && ni < n && AT(ni, nj) == v) {
                AT(ni, nj) = 0;
                qi[rear] = ni, qj[rear++] = nj;
            }
        }
    }
    if (rear > 1)
        return rear;
    AT(i, j) = v;
    return 0;
}

int main()
{
    int i, j, x, d, k, line[50];
    int sum = 0, left;

    scanf("%d%d%d", &n, &m, &t);
    left = n * m;
    for (i = 0; i < n * m; i++) {
        scanf("%d", cell + i);
        sum += cell[i];
    }

    for (; t; t--) {
        int gone = 0;
        scanf("%d%d%d", &x, &d, &k);
        for (i = x - 1; i < n; i += x) {
            for (j = 0; j < m; j++)
                line[(j + (d ? m - k : k)) % m] = AT(i, j);
            for (j = 0; j < m; j++)
                AT(i, j) = line[j];
        }

        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
                if (AT(i, j))
                    gone += burst(i, j);
        left -= gone;

        if (gone == 0) {
            int low = sum / left;
            int high = (sum + left - 1) / left;
            for (i = 0; i < n * m; i++) {
                if (cell[i] > low)
                    cell[i]--;
                else if (cell[i] && cell[i] < high)
                    cell[i]++;
            }
        }
        for (sum = i = 0; i < n * m; i++)
            sum += cell[i];
    }
    printf("%d", sum);
    return 0;
}
