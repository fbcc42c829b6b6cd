#include <stdio.h>
int main(void) {
    int top = 7;
    top = ++top % 8;
    printf("%d\n", top);
}
