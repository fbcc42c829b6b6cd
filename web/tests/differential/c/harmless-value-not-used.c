#include <stdio.h>
int turns;
int turn(int by) {
    if (by == 0) return;
    turns += by;
}
int main(void) {
    turn(0);
    turn(2);
    printf("%d\n", turns);
}
