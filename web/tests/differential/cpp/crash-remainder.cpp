// input: 0
#include <iostream>
int main() {
    int x;
    std::cin >> x;
    std::cout << 4 % x; // error
}
