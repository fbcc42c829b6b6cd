// input: 1
#include <iostream>
#include <vector>
std::vector<std::vector<int>> gears;
int main() {
    std::cin >> gears[0][0]; // error
}
