#include <stdio.h>
int main(void) {
    int n;
    scanf_s("%d", &n); // error
}
