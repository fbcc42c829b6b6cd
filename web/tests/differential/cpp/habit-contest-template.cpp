// input: 2 5 6
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <ext/rope>
using namespace std;
using namespace __gnu_pbds;
using namespace __gnu_cxx;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;
using ll = long long;
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define debug(...) fprintf(stderr, __VA_ARGS__)
template <class T> istream &operator>>(istream &in, vector<T> &row) { for (T &cell : row) in >> cell; return in; }
template <class... T> void print(T... values) { (cout << ... << values); }
constexpr int WAYS[2] = {1, -1};
int main() {
    int n;
    cin >> n;
    vector<ll> row(n);
    cin >> row;
    FOR(i, 0, n) FOR(j, 0, 2) {
        if (j) continue;
        print(row[i] * WAYS[i], ' ');
    }
    debug("%d\n", n);
}
