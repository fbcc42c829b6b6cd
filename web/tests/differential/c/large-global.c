// input: 9000
#include <stdio.h>
int board[10001][10001], small[3] = {1, 2, 3};
char seen[5000000] = {0};
int main(void) {
    int at;
    scanf("%d", &at);
    board[at][at] = 7;
    seen[at * 500] = 1;
    printf("%d %d %d %d\n", board[at][at], board[at][0], seen[4500000], small[2]);
}
