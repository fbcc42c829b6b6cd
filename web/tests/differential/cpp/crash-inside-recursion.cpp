// input: 5
#include <iostream>
int share(int left) {
    if (left < 0) return 0;
    return share(left - 1) + 10 / left; // error
}
int main() {
    int n;
    std::cin >> n;
    std::cout << share(n) << '\n';
}
