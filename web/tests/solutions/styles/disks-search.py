from collections import deque

STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]  #: erase


def flood(row, column):
    value, queue, count = board[row][column], deque([(row, column)]), 0
    while queue:
        r, c = queue.popleft()
        for dr, dc in STEPS:
            nr, nc = r + dr, (c + dc) % M
            if 0 <= nr < N and board[nr][nc] == value:
                board[r][c] = board[nr][nc] = 0
                queue.append((nr, nc))
                count += 1
    return count


def level():  #: average
    total = sum(map(sum, board))
    count = N * M - sum(row.count(0) for row in board)
    for r in range(N):
        for c in range(M):
            if board[r][c] * count > total:
                board[r][c] -= 1
            elif 0 < board[r][c] * count < total:
                board[r][c] += 1


N, M, T = map(int, input().split())  #: read
board = [deque(map(int, input().split())) for _ in range(N)]
for _ in range(T):
    x, d, k = map(int, input().split())  #: turn
    for r in range(N):
        if (r + 1) % x == 0:
            board[r].rotate(-k if d == 1 else k)
    erased = 0  #: erase
    for r in range(N):
        for c in range(M):
            if board[r][c] > 0:
                erased += flood(r, c)
    if erased == 0:  #: average
        level()
print(sum(map(sum, board)))  #: answer
