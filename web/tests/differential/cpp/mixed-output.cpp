// prints: #1 7
// prints: #2 7
#include <cstdio>
#include <iostream>
using namespace std;
int main() {
    cin.tie(0)->sync_with_stdio(0); // blocker: mixed-io
    for (int test = 1; test <= 2; test++) {
        printf("#%d ", test);
        cout << 7 << '\n';
    }
}
