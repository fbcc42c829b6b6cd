// prints: 1
#include <iostream>
int main() {
    bool turns[4]; // blocker: uninitialised
    turns[1] = true;
    int count = 0;
    for (bool turn : turns) if (turn) count++;
    std::cout << count << '\n';
}
