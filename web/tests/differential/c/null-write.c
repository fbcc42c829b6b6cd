#include <stdio.h>
int *volatile cells;
int main(void) {
    cells[3] = 1; // error
    puts("written");
}
