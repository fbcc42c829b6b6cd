#include <iostream>
int opposite(int way) {
    if (way == 1) return -1;
    if (way == -1) return 1;
}
int main() { std::cout << opposite(1) << opposite(-1) << '\n'; }
