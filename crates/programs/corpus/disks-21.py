import sys
from collections import deque

input = sys.stdin.readline

n, m, t = map(int, input().split())
plates = [deque(map(int, input().split())) for _ in range(n)]


def twins():
    found = set()
    for r in range(n):
        for c in range(m):
            v = plates[r][c]
            if not v:
                continue
            # 오른쪽과 바깥쪽만 보면 충분
            if plates[r][(c + 1) % m] == v:
                found |= {(r, c), (r, (c + 1) % m)}
            if r + 1 < n and plates[r + 1][c] == v:
                found |= {(r, c), (r + 1, c)}
    return found


for _ in range(t):
    x, d, k = map(int, input().split())
    for no, plate in enumerate(plates, 1):
        if no % x == 0:
            plate.rotate(-k if d else k)

    gone = twins()
    for r, c in gone:
        plates[r][c] = 0
    if gone:
        continue

    alive = [v for plate in plates for v in plate if v]
    if not alive:
        break
    mean = sum(alive) / len(alive)
    for plate in plates:
        for c in range(m):
            if plate[c] > mean:
                plate[c] -= 1
            elif plate[c] and plate[c] < mean:
                plate[c] += 1

print(sum(map(sum, plates)))
