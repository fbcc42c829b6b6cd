n, m, t = map(int, input().split())
pan = []
for _ in range(n):
    pan.append(list(map(int, input().split())))

for _ in range(t):
    x, d, k = map(int, input().split())

    # 1. 돌리기
    for i in range(n):
        if (i + 1) % x != 0:
            continue
        for _ in range(k):
            if d == 0:
                pan[i].insert(0, pan[i].pop())
            else:
                pan[i].append(pan[i].pop(0))

    # 2. 지우기
    after = pan[:]
    hit = False
    for i in range(n):
        for j in range(m):
            if pan[i][j] == -1:
                continue
            around = [pan[i][j - 1], pan[i][(j + 1) % m]]
            if i > 0:
                around.append(pan[i - 1][j])
            if i < n - 1:
                around.append(pan[i + 1][j])
            if pan[i][j] in around:
                after[i][j] = -1
                hit = True
    pan = after

    # 3. 평균
    if not hit:
        rest = [(i, j) for i in range(n) for j in range(m) if pan[i][j] != -1]
        hap = sum(pan[i][j] for i, j in rest)
        for i, j in rest:
            if pan[i][j] * len(rest) > hap:
                pan[i][j] -= 1
            elif pan[i][j] * len(rest) < hap:
                pan[i][j] += 1

dap = 0
for row in pan:
    for v in row:
        if v != -1:
            dap += v
print(dap)
