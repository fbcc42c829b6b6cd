#include <cstdio>
int turns;
main() {
    register int step = 2;
    char *label = "turns";
    printf("%s %d\n", label, turns + step);
}
