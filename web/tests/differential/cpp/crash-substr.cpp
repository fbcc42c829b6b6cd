#include <iostream>
#include <string>
int main() {
    std::string gear;
    std::cout << gear.substr(7); // error
}
