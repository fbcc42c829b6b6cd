// input: 10101111
#include <iostream>
int main() {
    char *gear = (char *)"00000000";
    std::cin >> gear;
    std::cout << gear;
}
