N, M, T = map(int, input().split())
flat = []  # i번 원판 j번째 수 = flat[i * M + j]
for _ in range(N):
    flat += map(int, input().split())


def spin(i, d, k):
    part = flat[i * M : (i + 1) * M]
    if d == 0:
        k = M - k
    flat[i * M : (i + 1) * M] = part[k:] + part[:k]


def pairs():
    for p in range(N * M):
        yield p, p // M * M + (p + 1) % M
        if p + M < N * M:
            yield p, p + M


while T:
    T -= 1
    x, d, k = map(int, input().split())
    if x <= N:
        spin(x - 1, d, k)

    same = [(p, q) for p, q in pairs() if flat[p] == flat[q] != 0]
    if same:
        for p, q in same:
            flat[p] = flat[q] = 0
    elif any(flat):
        avg = sum(flat) / len(flat)
        # print(avg)
        for p in range(N * M):
            if flat[p] > avg:
                flat[p] -= 1
            elif 0 < flat[p] < avg:
                flat[p] += 1

print(sum(flat))
