#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int *volatile row = malloc(32);
    free(row);
    free(row); // error
    puts("freed");
}
