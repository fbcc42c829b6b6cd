// input: -5000000000
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    long value;
    unsigned long int bit = 1UL << 40;
    scanf("%ld", &value);
    printf("%ld %lu %ld %d %ld\n", labs(value), bit, LONG_MAX, (int)sizeof(long), atol("6000000000"));
}
