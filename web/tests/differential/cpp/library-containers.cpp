#include <bits/stdc++.h>
using namespace std;
int main() {
    deque<int> gear = {1, 0, 0, 1};
    rotate(gear.begin(), gear.end() - 1, gear.end());
    map<pair<int, int>, int> counts{{{1, 2}, 3}};
    priority_queue<int, vector<int>, greater<>> least;
    for (int pole : gear) least.push(pole);
    list<int> ring(gear.begin(), gear.end());
    bitset<8> bits("10101111");
    for (auto &[place, count] : counts) cout << place.second << count;
    cout << least.top() << ring.back() << (bits << 1 | bits >> 7) << accumulate(gear.begin(), gear.end(), 0) << '\n';
}
