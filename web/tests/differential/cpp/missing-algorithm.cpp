#include <iostream>
#include <vector>
using namespace std;
int main() {
    vector<int> row{2, 1};
    sort(row.begin(), row.end()); // error
}
