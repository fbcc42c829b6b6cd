// input: 1010
// input: x 12 2.5 3.5
#include <stdio.h>
int main(void) {
    int digits[4];
    char letter;
    short small;
    float single;
    double twice;
    for (int i = 0; i < 4; i++) scanf("%1d", digits + i);
    int count = scanf(" %c %hd %f %lf", &letter, &small, &single, &twice);
    printf("%d%d %c %d %.1f %d %d\n", digits[0], digits[3], letter, small, single + twice, count, scanf("%d", digits));
}
