// limit: nested functions
#include <stdio.h>
int main(void) {
    int twice(int n) { return 2 * n; }
    printf("%d\n", twice(2));
}
