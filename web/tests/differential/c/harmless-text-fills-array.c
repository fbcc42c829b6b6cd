// input: 10101111 01111101 11001110 00000010
#include <stdio.h>
int main(void) {
    int ones = 0;
    int i;
    char row[8];
    for (i = 0; i < 4; i++) {
        scanf("%s", row);
        ones += row[2] == '1';
    }
    printf("%d\n", ones);
}
