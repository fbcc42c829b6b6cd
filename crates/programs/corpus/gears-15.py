from collections import deque

topni = [deque(input().strip()) for _ in range(4)]


def follow(start, way, step):
    plan = []
    cur = start
    while 0 <= cur + step < 4:
        mine = topni[cur][2 * step]
        yours = topni[cur + step][-2 * step]
        if mine == yours:
            break
        cur += step
        way = -way
        plan.append((cur, way))
    return plan


K = int(input())
for _ in range(K):
    num, way = map(int, input().split())
    topni[num - 1].rotate(way)
    others = follow(num - 1, way, -1) + follow(num - 1, way, 1)
    for idx, w in others:
        topni[idx].rotate(w)

jumsu = 0
for idx, weight in enumerate([1, 2, 4, 8]):
    if topni[idx][0] == "1":
        jumsu += weight
print(jumsu)
