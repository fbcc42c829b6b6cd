#~ problem disks; try; verdict passed; board-right
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
head, gone = [0] * n, [[False] * m for _ in a]
def left():
    return [(i, j) for i in range(n) for j in range(m) if not gone[i][j]]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        head[i] = (head[i] + (k if d else -k)) % m
    cells = left()
    pairs = [((i, j), (i + down, (j + 1 - down - head[i] + head[i + down]) % m))
             for i, j in cells for down in (0, 1) if i + down < n]
    equal = [(p, q) for p, q in pairs if q in cells and a[p[0]][p[1]] == a[q[0]][q[1]]]
    for i, j in sum(equal, ()):
        gone[i][j] = True
    total = sum(a[i][j] for i, j in cells)
    for i, j in [] if equal else cells:
        a[i][j] += (a[i][j] * len(cells) < total) - (a[i][j] * len(cells) > total)
print(sum(a[i][j] for i, j in left()))
