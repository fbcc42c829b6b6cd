#include <cmath>
int y1; // error
int main() {}
