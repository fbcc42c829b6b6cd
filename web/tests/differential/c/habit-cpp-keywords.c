#include <stdio.h>
typedef enum { false, true } bool;
struct class { int new, this; };
int delete(int try) { return try - 1; }
int main(void) {
    struct class template = {.this = 2, .new = 5};
    bool and = true;
    printf("%d %d %d\n", delete(template.new), and, (int)sizeof 'a');
}
