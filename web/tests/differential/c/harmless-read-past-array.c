// input: 4
#include <stdio.h>
int gears[4][8];
int main(void) {
    int at;
    scanf("%d", &at);
    printf("%d\n", gears[at][6] != gears[at - 1][2] && at < 4);
}
