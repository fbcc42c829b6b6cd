// input: 7
#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, unused;
    scanf("%d", &n);
    printf("%d\n", n);
}
