// input: 2
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    deque<int> disks[n + 1];
    string names[n];
    int marks[n][n];
    memset(marks, 0, sizeof marks);
    int at = 1;
    auto mark = [&] { disks[at].push_back(at); names[at] += 'a'; };
    mark();
    cout << marks[1][1] << disks[1].front() << names[1] << '\n';
}
