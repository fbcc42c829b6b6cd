#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> none, row(3);
    long long last = none.size() - 1;
    uint64_t one = 1;
    size_t wrapped = -1;
    cout << last << ' ' << max(one, row.size()) << ' ' << wrapped << ' ' << -1 % row.size() << ' ' << (row.size() - 4) % 7 << '\n';
}
