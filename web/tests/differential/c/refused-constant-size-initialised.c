#include <stdio.h>
int main(void) {
    int n = 4;
    int turns[n] = {0}; // error
    printf("%d\n", turns[0]);
}
