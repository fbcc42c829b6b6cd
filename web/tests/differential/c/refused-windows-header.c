#include <stdio.h>
#include <conio.h> // error
int main(void) { return 0; }
