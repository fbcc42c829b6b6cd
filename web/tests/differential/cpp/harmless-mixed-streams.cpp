// input: 1 2
#include <cstdio>
#include <iostream>
using namespace std;
int main() {
    ios::sync_with_stdio(false);
    int a, b;
    cin >> a >> b;
    printf("%d\n", a + b);
}
