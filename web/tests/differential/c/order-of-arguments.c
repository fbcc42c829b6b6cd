// input: 3 1
// prints: 2
#include <stdio.h>
int next(void) { int n; scanf("%d", &n); return n; }
int minus(int a, int b) { return a - b; }
int main(void) {
    printf("%d\n", minus(next(), next())); // blocker: evaluation-order
}
