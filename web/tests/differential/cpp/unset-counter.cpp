// prints: 012
#include <iostream>
int main() {
    for (int i; i < 3; i++) std::cout << i; // blocker: uninitialised
}
