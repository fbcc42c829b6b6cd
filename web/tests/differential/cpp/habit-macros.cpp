// input: 3 1 2
#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) v.begin(), v.end()
#define sz size
#define X first
#define endl '\n'
#define FAST ios::sync_with_stdio(0), cin.tie(0)
using namespace std;
int main() {
    FAST;
    vector<pair<int, int>> cells(3);
    rep(i, 3) cin >> cells[i].X;
    sort(all(cells));
    rep(i, cells.sz()) { int value; value = cells[i].X; cout << value; }
    cout << endl;
}
