//~ problem gears; try; verdict passed; board-right
#include <bits/stdc++.h>
using namespace std;
int main() {
  int **g = new int*[4]; for (int i = 0; i < 4; i++) g[i] = new int[8];
  for (int i = 0; i < 4; i++) for (int j = 0; j < 8; j++) { char pole; cin >> pole; g[i][j] = pole - '0'; }
  auto tooth = [&](int i, int j) -> auto & { return g[i][j]; };
  int k, n, d, score = 0;
  for (cin >> k; k-- && cin >> n >> d;) {
    int ways[4] = {};
    ways[--n] = d;
    for (int i = n; i < 3 && tooth(i, 2) != tooth(i + 1, 6); i++) ways[i + 1] = -ways[i];
    for (int i = n; i > 0 && tooth(i - 1, 2) != tooth(i, 6); i--) ways[i - 1] = -ways[i];
    for (int i = 0; i < 4; i++) if (ways[i]) rotate(&tooth(i, 0), &tooth(i, (8 - ways[i]) % 8), &tooth(i, 7) + 1);
  }
  for (int i = 0; i < 4; i++) score += tooth(i, 0) << i;
  for (int i = 0; i < 4; i++) delete[] g[i]; delete [] g;
  cout << score;
}
