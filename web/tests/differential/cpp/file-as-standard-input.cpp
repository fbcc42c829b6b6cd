// input: 7
// prints: 7
#include <iostream>
int main() {
    freopen("input.txt", "r", stdin); // blocker: local-file
    int n;
    std::cin >> n;
    std::cout << n << '\n';
}
