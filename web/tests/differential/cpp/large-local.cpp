#include <iostream>
int main() {
    int board[1500][1500] = {};
    board[1499][1499] = 2;
    std::cout << board[1499][1499] << board[7][7] << '\n';
}
