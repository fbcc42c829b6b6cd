#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    array<int, 3> row = {3, 1, 2};
    int *least = min_element(row.begin(), row.end());
    vector<bool> seen(2);
    const vector<bool> &fixed = seen;
    seen[1] = true;
    swap(seen[0], seen[1]);
    cout << *least << fixed[0] << '\n';
}
