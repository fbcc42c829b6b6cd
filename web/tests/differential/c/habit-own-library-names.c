#include <stdio.h>
int y1, index, time, round, link, read;
int abs(int n) { return n < 0 ? -n : n; }
int pow(int base, int n) { return n ? base * pow(base, n - 1) : 1; }
int main(void) {
    y1 = index = time = round = link = read = 2;
    printf("%d %d\n", abs(-y1 - index - time - round - link - read), pow(2, 3));
}
