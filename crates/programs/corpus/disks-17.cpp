#include <cstdio>
#include <deque>
#include <utility>
#include <vector>
using namespace std;

int n, m, t;
vector<deque<int>> ring;

void spin(deque<int>& q, int d) {
    if (d) {
        q.push_back(q[0]);
        q.pop_front();
    } else {
        q.push_front(q[m - 1]);
        q.pop_back();
    }
}

vector<pair<int, int>> collect() {
    vector<pair<int, int>> out;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            int v = ring[r][c];
            int equal = (v == ring[r][(c + 1) % m]) + (v == ring[r][(c + m - 1) % m]);
            if (r != 0) equal += v == ring[r - 1][c];
            if (r != n - 1) equal += v == ring[r + 1][c];
            if (equal) out.emplace_back(r, c);
        }
    }
    return out;
}

pair<int, int> tally() {
    int sum = 0, cnt = 0;
    for (auto& q : ring)
        for (int v : q) sum += v, cnt += v > 0;
    return {sum, cnt};
}

int main() {
    scanf("%d%d%d", &n, &m, &t);
    ring.assign(n, deque<int>(m));
    for (auto& q : ring)
        for (int& v : q) scanf("%d", &v);

    for (int x, d, k; t--;) {
        scanf("%d%d%d", &x, &d, &k);
        for (int r = x; r <= n; r += x)
            for (int s = 0; s < k; s++) spin(ring[r - 1], d);

        auto hits = collect();
        for (auto [r, c] : hits) ring[r][c] = 0;
        if (!hits.empty()) continue;

        auto [sum, cnt] = tally();
        if (cnt == 0) break;
        double mean = double(sum) / cnt;
        for (auto& q : ring) {
            for (int& v : q) {
                if (v > mean) v--;
                else if (v && v < mean) v++;
            }
        }
    }
    printf("%d\n", tally().first);
}
