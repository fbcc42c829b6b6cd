#include <iostream>
struct Tooth { int pole; Tooth *next; };
Tooth *volatile first;
int main() {
    first->pole = 1; // error
    std::cout << "set\n";
}
