// input: 3000000
#include <stdio.h>
int cells[10];
int main(void) {
    int at;
    scanf("%d", &at);
    cells[-at] = 1; // error
    printf("%d\n", cells[0]);
}
