#include <stdio.h>
int compare(int *a, int *b) { return *a - *b; }
int main() {
    int values[] = {3, 1, 2};
    qsort(values, 3, sizeof(int), compare);
    printf("%d%d%d\n", values[0], values[1], values[2]);
}
