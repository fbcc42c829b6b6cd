def push(no, way, side):
    nxt = no + side
    if not 1 <= nxt <= 4:
        return []
    a, b = min(no, nxt), max(no, nxt)
    if mag[a][2] == mag[b][6]:
        return []
    return [(nxt, -way)] + push(nxt, -way, side)


for case in range(1, int(input()) + 1):
    count = int(input())
    mag = {no: input().split() for no in (1, 2, 3, 4)}
    for _ in range(count):
        no, way = map(int, input().split())
        jobs = [(no, way)] + push(no, way, -1) + push(no, way, 1)
        for who, how in jobs:
            mag[who] = mag[who][-how:] + mag[who][:-how]
    point = 0
    for no in (4, 3, 2, 1):
        point = point * 2 + int(mag[no][0])
    print(f"#{case} {point}")
