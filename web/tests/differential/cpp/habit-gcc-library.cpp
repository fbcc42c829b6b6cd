#include <bits/stdc++.h>
using namespace std;
#pragma GCC optimize("O3")
#pragma GCC target("avx2")
#define int long long
signed main() {
    uint bits = 7;
    __int128 wide = (__int128)1 << 80;
    cout << __gcd(12LL, 18LL) << __lg(9) << __builtin_popcount(bits) << (int)(wide >> 79) << ' ' << M_PI << '\n';
}
