//~ problem gears; try; verdict runtime-error; halt crash
#include <stdio.h>
int zero;
int main() {
    printf("%d", 7 / zero); //~ line
}
