#include <iostream>
int main() {
    long total = 0 // error
    std::cout << total;
}
