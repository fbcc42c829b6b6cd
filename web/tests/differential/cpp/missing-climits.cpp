#include <iostream>
int main() {
    std::cout << INT_MAX; // error
}
