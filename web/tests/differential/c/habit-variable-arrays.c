// input: 2 3
#include <stdio.h>
int sum(int rows, int columns, int grid[rows][columns]) {
    int total = 0;
    for (int i = 0; i < rows; i++) for (int j = 0; j < columns; j++) total += grid[i][j];
    return total;
}
int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    int grid[rows][columns];
    for (int i = 0; i < rows * columns; i++) grid[i / columns][i % columns] = i;
    printf("%d\n", sum(rows, columns, grid));
}
