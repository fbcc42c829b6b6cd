import sys
from collections import deque

input = sys.stdin.readline
sys.setrecursionlimit(10**5)


def visit(i, j, value, group):
    group.add((i, j))
    for a, b in ((i, (j + 1) % m), (i, (j - 1) % m), (i + 1, j), (i - 1, j)):
        if 0 <= a < n and 0 <= b < m and (a, b) not in group and board[a][b] == value:
            visit(a, b, value, group)
    return group


def erase():
    erased = False
    for i in range(n):
        for j in range(m):
            if board[i][j]:
                group = visit(i, j, board[i][j], set())
                if len(group) > 1:
                    erased = True
                    for a, b in group:
                        board[a][b] = 0
    return erased


def adjust():
    left = [value for row in board for value in row if value]
    if not left:
        return
    average = sum(left) / len(left)
    for row in board:
        for j in range(m):
            if row[j]:
                row[j] += (row[j] < average) - (row[j] > average)


if __name__ == "__main__":
    n, m, t = map(int, input().split())
    board = [deque(map(int, input().split())) for _ in range(n)]
    for _ in range(t):
        x, d, k = map(int, input().split())
        for i in range(x - 1, n, x):
            board[i].rotate(k if d == 0 else -k)
        if not erase():
            adjust()
        # PRINT
    print(sum(map(sum, board)))
    exit()
