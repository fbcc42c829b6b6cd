#include <algorithm>
#include <vector>
int main() {
    std::vector<int> row;
    return std::max(0, row.size()); // error
}
