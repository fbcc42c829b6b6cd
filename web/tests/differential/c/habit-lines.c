// input: 1 0 1
// input: second line
#include <stdio.h>
#include <string.h>
int main(void) {
    char first[20], second[20];
    gets(first);
    fgets(second, sizeof second, stdin);
    for (char *word = strtok(first, " "); word; word = strtok(NULL, " ")) putchar(*word);
    printf("%s", second);
}
