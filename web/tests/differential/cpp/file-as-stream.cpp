// input: 7
// prints: 7
#include <fstream>
#include <iostream>
int main() {
    std::ifstream in("sample.txt"); // blocker: local-file
    int n = 0;
    in >> n;
    std::cout << n << '\n';
}
