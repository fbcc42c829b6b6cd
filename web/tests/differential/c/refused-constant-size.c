#include <stdio.h>
const int SIDE = 8;
int gear[SIDE]; // error
int main(void) { printf("%d\n", gear[0]); }
