#include <stdio.h>
#include <string.h>
int main(void) {
    long long total = 7;
    int test = 1;
    printf("#%d %d %d\n", test, total, test);
    printf("%ld %lu %zu %d\n", total, strlen("abc"), sizeof(int), strlen("ab"));
}
