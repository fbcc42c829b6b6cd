import sys

sys.setrecursionlimit(10000)


def dfs(r, c, num):
    size = 1
    arr[r][c] = 0
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if arr[nr][nc] == num:
            size += dfs(nr, nc, num)
    return size


N, M, T = map(int, input().split())
# 테두리는 0으로 채움
arr = [[0] * (M + 2) for _ in range(N + 2)]
for r in range(1, N + 1):
    arr[r][1 : M + 1] = map(int, input().split())
orders = [tuple(map(int, input().split())) for _ in range(T)]

for x, d, k in orders:
    for r in range(x, N + 1, x):
        old = arr[r][1 : M + 1]
        for c in range(M):
            to = c + k if d == 0 else c - k
            arr[r][to % M + 1] = old[c]

    changed = False
    total, count = 0, 0
    for r in range(1, N + 1):
        for c in range(1, M + 1):
            num = arr[r][c]
            if num == 0:
                continue
            if dfs(r, c, num) == 1:
                arr[r][c] = num  # 혼자면 되돌리기
                total += num
                count += 1
            else:
                changed = True

    if not changed and count > 0:
        for r in range(1, N + 1):
            for c in range(1, M + 1):
                if arr[r][c] > total / count:
                    arr[r][c] -= 1
                elif arr[r][c] < total / count:
                    arr[r][c] += 1
    for r in range(1, N + 1):
        print(*arr[r][1 : M + 1])

print(sum(sum(row) for row in arr))
