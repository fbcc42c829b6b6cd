#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ({ typeof(a) x = (a), y = (b); x > y ? x : y; })
inline int half(int n) { return n / 2; }
int main(void) {
    int table[6] = {[1 ... 3] = 7};
    uint bits = 0b101;
    switch (bits) { case 1 ... 9: printf("%d %d %.3f %d\n", MAX(table[2], 3), half(9), M_PI, 0 ?: 2); }
}
