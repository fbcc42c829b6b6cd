// flags: -std=gnu++20
#include <bits/stdc++.h>
using namespace std;
int main() {
    string gear = "10101111";
    ranges::rotate(gear, gear.begin() + 1);
    set<int> seen{1};
    for (int i : views::iota(0, 2)) cout << seen.contains(i);
    cout << gear << ssize(gear) << popcount(7u) << '\n';
}
