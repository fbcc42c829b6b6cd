//~ problem gears; try; verdict runtime-error; halt output-flood
#include <stdio.h>
int main() { for (;;) puts("flood"); } //~ line
