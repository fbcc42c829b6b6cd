// prints: same
#include <stdio.h>
int differs(int a, int b) {
    if (a != b) return 1;
} // blocker: missing-return
int main(void) { puts(differs(1, 1) ? "different" : "same"); }
