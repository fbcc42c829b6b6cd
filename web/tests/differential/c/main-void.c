// prints: 7
#include <stdio.h>
void main(void) { // blocker: void-main
    printf("7\n");
}
