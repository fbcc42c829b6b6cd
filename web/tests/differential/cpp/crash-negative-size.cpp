// input: -1
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<int> row(n); // error
}
