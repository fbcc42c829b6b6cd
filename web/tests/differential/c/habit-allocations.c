// input: 2 3
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    int **grid = malloc(rows * sizeof *grid);
    for (int i = 0; i < rows; i++) grid[i] = calloc(columns, sizeof(int));
    grid[1] = realloc(grid[1], 9 * sizeof(int));
    grid[1][8] = 4;
    printf("%d %d\n", grid[0][2], grid[1][8]);
    return 0;
}
