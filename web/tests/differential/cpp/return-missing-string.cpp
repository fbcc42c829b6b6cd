// prints: 01
#include <iostream>
#include <string>
std::string gear = "10";
std::string turn() {
    std::swap(gear[0], gear[1]);
} // blocker: missing-return
int main() {
    turn();
    std::cout << gear << '\n';
}
