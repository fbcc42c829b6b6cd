// input: 3 1
// prints: 3
#include <iostream>
using namespace std;
int take() { int n; cin >> n; return n; }
int main() {
    pair<int, int> command(take(), take()); // blocker: evaluation-order
    cout << command.first << '\n';
}
