#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

struct Groups {
    vector<int> parent, size;
    Groups(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }
    int find(int a) { return parent[a] == a ? a : parent[a] = find(parent[a]); }
    void join(int a, int b) {
        a = find(a), b = find(b);
        if (a == b) return;
        parent[b] = a;
        size[a] += size[b];
    }
};

int main() {
    int n, m, t;
    cin >> n >> m >> t;
    vector<int> v(n * m);
    for (int &e : v) cin >> e;

    while (t--) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int no = x; no <= n; no += x) {
            auto first = v.begin() + (no - 1) * m;
            rotate(first, first + (d ? k : m - k), first + m);
        }

        Groups g(n * m);
        for (int p = 0; p < n * m; p++) {
            if (!v[p]) continue;
            int beside = p % m == m - 1 ? p - m + 1 : p + 1;
            if (v[p] == v[beside]) g.join(p, beside);
            if (p >= m && v[p] == v[p - m]) g.join(p, p - m);
        }
        bool erased = false;
        for (int p = 0; p < n * m; p++) {
            if (g.size[g.find(p)] > 1) v[p] = 0, erased = true;
        }
        if (erased) continue;

        int sum = accumulate(v.begin(), v.end(), 0);
        int left = n * m - count(v.begin(), v.end(), 0);
        for (int &e : v) {
            if (e == 0) continue;
            if (e * left > sum) --e;
            else if (e * left < sum) ++e;
        }
    }
    cout << accumulate(v.begin(), v.end(), 0) << '\n';
}
