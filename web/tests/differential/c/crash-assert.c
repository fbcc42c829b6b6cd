// input: 3
#include <assert.h>
#include <stdio.h>
int main(void) {
    int n;
    scanf("%d", &n);
    assert(n == 4); // error
}
