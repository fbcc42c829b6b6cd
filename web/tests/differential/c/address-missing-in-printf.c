// input: 49
#include <stdio.h>
int main(void) {
    int digit;
    scanf("%d", &digit);
    printf("[%s]\n", digit); // error
}
