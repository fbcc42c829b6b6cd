import sys

data = iter(sys.stdin.read().split())
N, M, T = int(next(data)), int(next(data)), int(next(data))

# (원판 번호, 위치) -> 수. 지워지면 키를 없앤다
cells = {}
for r in range(1, N + 1):
    for p in range(M):
        cells[r, p] = int(next(data))

for _ in range(T):
    x, d, k = int(next(data)), int(next(data)), int(next(data))
    shift = k if d == 0 else -k

    moved = {}
    for (r, p), v in cells.items():
        if r % x == 0:
            moved[r, (p + shift) % M] = v
        else:
            moved[r, p] = v

    cells = {}
    for (r, p), v in moved.items():
        near = [(r - 1, p), (r + 1, p), (r, (p - 1) % M), (r, (p + 1) % M)]
        if all(moved.get(key) != v for key in near):
            cells[r, p] = v

    if cells and len(cells) == len(moved):
        for key in cells:
            mean = sum(cells.values()) / len(cells)
            if cells[key] > mean:
                cells[key] -= 1
            elif cells[key] < mean:
                cells[key] += 1

print(sum(cells.values()))
