#include <stdio.h>
int main() {
    show(twice(4));
    return 0;
}
int twice(int n) { return 2 * n; }
void show(int n) { printf("%d\n", n); }
