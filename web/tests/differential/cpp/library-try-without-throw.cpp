#include <iostream>
#include <stdexcept>
int main() {
    try {
        std::cout << "fine\n";
    } catch (const std::exception &error) {
        std::cout << error.what();
    }
}
