// input: 0
#include <stdio.h>
int main(void) {
    int alive;
    scanf("%d", &alive);
    printf("%d\n", 10 / alive); // error
}
