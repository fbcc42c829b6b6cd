#include <stdio.h>
int main(void) {
    bool moved = 1; // error
    printf("%d\n", moved);
}
