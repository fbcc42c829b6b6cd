// input: 2500
#include <stdio.h>
int depth(int n) { volatile int pad[50] = {n}; return n ? 1 + depth(pad[0] - 1) : 0; }
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", depth(n));
}
