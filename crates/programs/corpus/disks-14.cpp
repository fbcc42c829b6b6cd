#include <iostream>
#include <vector>

using std::cin;
using std::cout;
using std::vector;

typedef vector<vector<int> > Board;
const int GONE = -1;

void Turn(Board& b, int x, int d, int k)
{
    int m = b[0].size();
    for (int i = 0; i < (int)b.size(); ++i)
    {
        if (i % x != 0) continue;
        vector<int> moved(m);
        for (int j = 0; j < m; ++j)
        {
            if (d == 0) moved[(j + k) % m] = b[i][j];
            else moved[j] = b[i][(j + k) % m];
        }
        b[i].swap(moved);
    }
}

bool Erase(Board& b)
{
    const Board old = b;
    int n = b.size(), m = b[0].size();
    for (int i = 0; i < n; ++i)
    {
        for (int j = 0; j < m; ++j)
        {
            int value = old[i][j];
            int nj = (j + 1) % m;
            if (b[i][j] == b[i][nj]) b[i][j] = b[i][nj] = GONE;
            if (i + 1 < n && b[i + 1][j] == value) b[i][j] = b[i + 1][j] = GONE;
        }
    }
    return b != old;
}

void Smooth(Board& b)
{
    long long sum = 0, cnt = 0;
    for (const auto& row : b)
        for (int value : row)
            if (value != GONE) { sum += value; ++cnt; }

    for (auto& row : b)
        for (int& value : row)
        {
            if (value == GONE) continue;
            long long gap = value * cnt - sum;
            if (gap > 0) --value;
            if (gap < 0) ++value;
        }
}

int main()
{
    int n, m, t;
    cin >> n >> m >> t;
    Board b(n, vector<int>(m));
    for (auto& row : b)
        for (int& value : row) cin >> value;

    for (int step = 0; step < t; ++step)
    {
        int x, d, k;
        cin >> x >> d >> k;
        Turn(b, x, d, k);
        if (!Erase(b)) Smooth(b);
    }

    int result = 0;
    for (const auto& row : b)
        for (int value : row)
        {
            result += value;
        }
    cout << result << std::endl;
}
