// input: 3 1
// prints: 3 1
#include <iostream>
#include <vector>
using namespace std;
int take() { int n; cin >> n; return n; }
int main() {
    vector<pair<int, int>> commands;
    commands.emplace_back(take(), take()); // blocker: evaluation-order
    cout << commands[0].first << ' ' << commands[0].second << '\n';
}
