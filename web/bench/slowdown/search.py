from collections import deque

SIDE = 50
MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def search(board: list[list[int]]) -> int:
    seen = [[False] * SIDE for _ in range(SIDE)]
    queue = deque([(0, 0)])
    total = 0
    while queue:
        i, j = queue.popleft()
        for di, dj in MOVES:
            a, b = i + di, (j + dj) % SIDE
            if 0 <= a < SIDE and not seen[a][b]:
                seen[a][b] = True
                total += board[a][b]
                queue.append((a, b))
    return total


board = [[(i * 7 + j) % 9 for j in range(SIDE)] for i in range(SIDE)]
print(sum(search(board) % 10 for _ in range(int(input()))))
