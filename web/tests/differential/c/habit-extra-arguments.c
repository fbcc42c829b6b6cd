#include <stdio.h>
int total;
void add() { total++; }
void clear(int *cell) { *cell = 0; return 0; }
int main(int argc, char *argv[]) {
    clear(&total);
    add(1, 2);
    printf("%d %d\n", total, argc);
}
