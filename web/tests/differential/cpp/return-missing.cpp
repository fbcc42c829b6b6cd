// prints: 3
#include <iostream>
int turns;
int turn(int by) {
    turns += by;
} // blocker: missing-return
int main() {
    turn(3);
    std::cout << turns << '\n';
}
