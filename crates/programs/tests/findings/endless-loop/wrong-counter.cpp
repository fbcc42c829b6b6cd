//~ problem gears; hasty; try; verdict time-limit
int board[4][8];
int main() {
    long long passes = 0;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; passes++) //~ line
            board[i][j] = 1;
}
