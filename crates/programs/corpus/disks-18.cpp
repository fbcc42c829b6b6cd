#include <algorithm>
#include <iostream>
#include <stack>
#include <vector>
using namespace std;
using pii = pair<int, int>;

int main() {
  int n, m, t;
  cin >> n >> m >> t;
  vector<vector<int>> g(n, vector<int>(m));
  for (int i = 0; i < n * m; i++) cin >> g[i / m][i % m];

  auto total = [&]() {
    int s = 0;
    for (auto& line : g)
      for (int v : line) s += v;
    return s;
  };

  auto sweep = [&](int sy, int sx) {
    const int want = g[sy][sx];
    bool any = false;
    stack<pii> st;
    st.push({sy, sx});
    while (!st.empty()) {
      auto [y, x] = st.top();
      st.pop();
      for (pii to : {pii{y - 1, x}, pii{y + 1, x}, pii{y, x - 1}, pii{y, x + 1}}) {
        if (to.first < 0 || to.first >= n) continue;
        if (to.second < 0 || to.second >= m) continue;
        to.second = (to.second + m) % m;
        if (g[to.first][to.second] != want) continue;
        g[y][x] = g[to.first][to.second] = 0;
        any = true;
        st.push(to);
      }
    }
    return any;
  };

  while (t--) {
    int x, d, k;
    cin >> x >> d >> k;
    for (int i = x - 1; i < n; i += x) {
      if (d == 0) rotate(g[i].rbegin(), g[i].rbegin() + k, g[i].rend());
      else rotate(g[i].begin(), g[i].begin() + k, g[i].end());
    }

    bool changed = false;
    int alive = 0;
    for (int y = 0; y < n; y++) {
      for (int c = 0; c < m; c++) {
        if (g[y][c] == 0) continue;
        alive++;
        if (sweep(y, c)) changed = true;
      }
    }

    if (!changed && alive) {
      double avg = total() / (double)alive;
      for (auto& line : g) {
        for (auto v : line) {
          if (v == 0) continue;
          if (v < avg) v++;
          else if (v > avg) v--;
        }
      }
    }
    cout << total() << endl;
  }
  cout << total() << endl;
}
