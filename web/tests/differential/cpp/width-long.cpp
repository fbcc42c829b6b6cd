// input: 5000000000 -1
#include <bits/stdc++.h>
using namespace std;
typedef long wide;
int main() {
    wide value;
    long long way;
    scanf("%ld %ld", &value, &way);
    int64_t other = 3;
    cout << value * 2 << ' ' << way << ' ' << (1L << 40) << ' ' << max(other, 1L) << ' ' << LONG_MIN << sizeof(long) << '\n';
}
