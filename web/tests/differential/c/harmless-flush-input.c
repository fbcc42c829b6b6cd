// input: 12
// input: 34
#include <stdio.h>
int main(void) {
    int first, second;
    scanf("%d\n", &first);
    fflush(stdin);
    scanf("%d", &second);
    printf("%d %d\n", first, second);
}
