#include <stdio.h>
#include <stdlib.h>
struct Node { int value; struct Node *next; };
int main(void) {
    struct Node *volatile node = calloc(1, sizeof *node);
    node->next = calloc(1, sizeof *node);
    free(node);
    printf("%d\n", node->next->value); // error
}
