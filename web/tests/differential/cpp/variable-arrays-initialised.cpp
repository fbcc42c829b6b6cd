// input: 3
#include <iostream>
using namespace std;
int main() {
    int n;
    cin >> n;
    int list[n] = {1, 2}, plain[n], grid[n][n] = {}, rows[n][n + 1] = {{4, 5}, {6}};
    bool seen[n + 1][n] = {false,};
    const char *text = "seen[n] = {1}";
    plain[0] = 9;
    cout << list[1] << list[2] << plain[0] << grid[2][2] << rows[0][1] << rows[1][0] << seen[n][1] << text;
}
