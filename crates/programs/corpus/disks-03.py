import sys
from collections import deque


def flood(sy, sx):
    value = table[sy][sx]
    group = {(sy, sx)}
    todo = deque(group)
    while todo:
        y, x = todo.popleft()
        for my, mx in MOVES:
            spot = (y + my, (x + mx) % M)
            if spot in group or not 0 <= spot[0] < N:
                continue
            if table[spot[0]][spot[1]] == value:
                group.add(spot)
                todo.append(spot)
    if len(group) == 1:
        return 0
    for y, x in group:
        table[y][x] = 0
    return len(group)


def level():
    left = N * M - sum(line.count(0) for line in table)
    mid = sum(sum(line) for line in table) / left
    for line in table:
        for x, v in enumerate(line):
            if v == 0 or v == mid:
                continue
            line[x] = v - 1 if v > mid else v + 1


MOVES = [(0, 1), (1, 0), (0, -1), (1, 0)]
N, M, T = map(int, sys.stdin.readline().split())
table = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]

for _ in range(T):
    base, way, step = map(int, sys.stdin.readline().split())
    cut = step if way == 1 else M - step
    for y in range(base - 1, N, base):
        table[y] = table[y][cut:] + table[y][:cut]

    wiped = 0
    for y in range(N):
        for x in range(M):
            if table[y][x]:
                wiped += flood(y, x)
    if wiped == 0:
        level()

print(sum(sum(line) for line in table))
