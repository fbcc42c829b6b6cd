#include <bits/stdc++.h>
using namespace std;
int main() {
    valarray<int> gear = {1, 0, 0, 1};
    complex<int> way(0, 1);
    mt19937 random(1);
    variant<int, char> either = 'a';
    forward_list<int> ring{4};
    auto began = chrono::steady_clock::now();
    cout << gear.cshift(-1)[1] << way * way << random() << get<char>(either) << ring.front();
    cout << (chrono::steady_clock::now() >= began) << '\n';
}
