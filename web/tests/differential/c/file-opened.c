// input: 7
// prints: 7
#include <stdio.h>
int main(void) {
    FILE *file = fopen("input.txt", "r"); // blocker: local-file
    int n;
    fscanf(file, "%d", &n);
    printf("%d\n", n);
}
