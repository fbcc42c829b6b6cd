// input: 1 2
// prints: 3
#include <cstdio>
#include <iostream>
using namespace std;
int main() {
    ios_base::sync_with_stdio(false); // blocker: mixed-io
    int a = 0, b = 0;
    cin >> a;
    scanf("%d", &b);
    cout << a + b << '\n';
}
