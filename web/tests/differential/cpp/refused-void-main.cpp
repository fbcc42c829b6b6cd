#include <cstdio>
void main() { puts("7"); } // error
