// prints: 0
#include <stdio.h>
int main(void) {
    int from[3] = {4, 5}, to[3] = {0}, at = 0;
    to[at] = from[at++]; // blocker: evaluation-order
    printf("%d\n", to[0]);
}
