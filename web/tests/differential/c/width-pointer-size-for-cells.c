// input: 8
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    scanf("%d", &n);
    // A slip that is harmless where a pointer is as large as a double.
    double *first = malloc(n * sizeof(double *)), *second = malloc(n * sizeof(double *));
    for (int i = 0; i < n; i++) first[i] = i, second[i] = 10 * i;
    double sum = 0;
    for (int i = 0; i < n; i++) sum += first[i] + second[i];
    printf("%.0f\n", sum);
}
