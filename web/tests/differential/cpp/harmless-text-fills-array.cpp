// input: 10101111 01111101 11001110 00000010
#include <iostream>
int count = 0;
char gears[4][8];
int read_so_far;
int main() {
    for (int i = 0; i < 4; i++) {
        read_so_far++;
        std::cin >> gears[i];
    }
    std::cout << gears[3][6] << '\n';
}
