#include <iostream>
#include <vector>
int main() {
    std::vector<int> gear(8);
    std::cout << gear.at(8); // error
}
