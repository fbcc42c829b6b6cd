#~ problem disks; verdict wrong-answer; claim turns-by none k true; no fault erase; stage-right average
n, m, t = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
head = [0] * n
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        head[i] += k if d == 0 else -k  #~ fault turn
    seen = {(i, (j - head[i]) % m): (i, j) for i in range(n) for j in range(m) if board[i][j]}
    value = {place: board[i][j] for place, (i, j) in seen.items()}
    hits = [(i, p) for i, p in seen if value[i, p] in map(value.get, [(i - 1, p), (i + 1, p), (i, (p - 1) % m), (i, (p + 1) % m)])]
    total = sum(value.values())
    for place in hits or seen:
        i, j = seen[place]
        board[i][j] = 0 if hits else board[i][j] + (value[place] * len(seen) < total) - (value[place] * len(seen) > total)
print(sum(map(sum, board)))
