// input: 6
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<int> row(n);
    for (int i = 1; i <= n; i++) row[i] = i; // error
    std::vector<int> copy(5000, row[1]);
    std::cout << copy[n] << '\n';
}
