// input: 5
#include <stdio.h>
int count;
int main(void) {
    scanf("%d", count); // error
    printf("%d\n", count);
}
