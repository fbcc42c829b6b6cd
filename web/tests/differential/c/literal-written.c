// input: 10101111
#include <stdio.h>
int main(void) {
    char *gear = "00000000";
    scanf("%s", gear);
    printf("%c\n", gear[0]);
}
