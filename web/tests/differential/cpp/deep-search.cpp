// input: 50
#include <iostream>
#include <vector>
using namespace std;
const int ROWS[] = {0, 0, 1, -1}, COLUMNS[] = {1, -1, 0, 0};
int side;
int erase(vector<vector<int>> &board, vector<vector<bool>> &seen, int row, int column) {
    seen[row][column] = true;
    int count = 1;
    for (int way = 0; way < 4; way++) {
        pair<int, int> next = make_pair(row + ROWS[way], (column + COLUMNS[way] + side) % side);
        if (next.first < 0 || next.first >= side || seen[next.first][next.second]) continue;
        if (board[next.first][next.second] == board[row][column]) count += erase(board, seen, next.first, next.second);
    }
    return count;
}
int main() {
    cin >> side;
    vector<vector<int>> board(side, vector<int>(side));
    vector<vector<bool>> seen(side, vector<bool>(side));
    cout << erase(board, seen, 0, 0) << '\n';
}
