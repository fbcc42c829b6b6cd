#include <stdio.h>
int main(void) {
    char text[40];
    long double third = 1.0L / 3;
    sprintf(text, "%05d|%-4s|%c|%x|%%", 42, "ab", 'z', 255);
    printf("%s %*d %.*f %.4Lf %lf %g %e\n", text, 4, 7, 2, 2.675f, third, 0.5, 1e-5, 12345.678);
}
