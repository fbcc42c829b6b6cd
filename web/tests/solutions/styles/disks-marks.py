n, m, t = map(int, input().split())  #: read
disks = [[]] + [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())  #: turn
    for i in range(x, n + 1, x):
        if d == 0:
            disks[i] = disks[i][m - k :] + disks[i][: m - k]
        else:
            disks[i] = disks[i][k:] + disks[i][:k]
    same = set()  #: erase
    for i in range(1, n + 1):
        for j in range(m):
            if disks[i][j] == "x":
                continue
            if disks[i][j] == disks[i][(j + 1) % m]:
                same |= {(i, j), (i, (j + 1) % m)}
            if i < n and disks[i][j] == disks[i + 1][j]:
                same |= {(i, j), (i + 1, j)}
    for i, j in same:
        disks[i][j] = "x"
    left = [value for row in disks for value in row if value != "x"]  #: average
    if not same and left:
        mean = sum(left) / len(left)
        for i in range(1, n + 1):
            for j in range(m):
                if disks[i][j] != "x" and disks[i][j] > mean:
                    disks[i][j] -= 1
                elif disks[i][j] != "x" and disks[i][j] < mean:
                    disks[i][j] += 1
print(sum(value for row in disks for value in row if value != "x"))  #: answer
