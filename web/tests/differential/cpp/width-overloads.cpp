#include <iostream>
void show(long value) { std::cout << "long " << value << '\n'; }
void show(int value) { std::cout << "int " << value << '\n'; }
int main() {
    show(1L << 33);
    show(1);
    printf("%d %d\n", 5LL, 6);
}
