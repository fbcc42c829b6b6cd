#include <iostream>
int main() {
    int at = 9;
    char line[4] = "ab";
    if (0 <= at < 4) std::cout << "always" << (line == nullptr) << '\n';
}
