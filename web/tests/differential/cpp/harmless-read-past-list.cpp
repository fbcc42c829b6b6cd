// input: 4
#include <deque>
#include <iostream>
#include <vector>
int main() {
    int n, equal = 0;
    std::cin >> n;
    std::vector<int> row(n, 7);
    std::deque<int> disk(n, 7);
    for (int i = 0; i < n; i++) equal += (row[i] == row[i - 1] && i > 0) + (disk[i] == disk[i + 1] && i + 1 < n);
    std::cout << equal << '\n';
}
