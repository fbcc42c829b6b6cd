// input: 2
#include <stdio.h>
#include <stdlib.h>
struct Node { int value; struct Node *next; };
int main(void) {
    int hops;
    scanf("%d", &hops);
    struct Node *volatile node = calloc(1, sizeof *node);
    while (hops--) node = node->next; // error
    printf("%d\n", node->value);
}
