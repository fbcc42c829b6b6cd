// prints: 6
#include <stdio.h>
int main(void) {
    int i, sum; // blocker: uninitialised
    for (i = 1; i <= 3; i++) sum += i;
    printf("%d\n", sum);
}
