// input: abc
#include <stdio.h>
int main() {
    char word[9], copy[9];
    scanf("%s", word);
    memset(copy, 0, sizeof copy);
    strcpy(copy, word);
    int *cell = malloc(sizeof(int));
    *cell = abs(-3);
    printf("%s %d %d %d\n", copy, (int)strlen(copy), *cell, toupper(word[0]));
    free(cell);
    exit(0);
}
