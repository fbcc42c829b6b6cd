class Ring:
    def __init__(self, numbers):
        self.numbers = numbers
        self.head = 0

    def get(self, pos):
        return self.numbers[(self.head + pos) % M]

    def put(self, pos, value):
        self.numbers[(self.head + pos) % M] = value

    def turn(self, d, k):
        if d == 1:
            self.head -= k
        else:
            self.head += k


def erase():
    targets = []
    for i, ring in enumerate(rings):
        for pos in range(M):
            now = ring.get(pos)
            if now is None:
                continue
            if now == ring.get(pos + 1):
                targets += [(ring, pos), (ring, pos + 1)]
            if now == rings[i - 1].get(pos):
                targets += [(ring, pos), (rings[i - 1], pos)]
    for ring, pos in targets:
        ring.put(pos, None)
    return len(targets) > 0


def remaining():
    return [v for ring in rings for v in ring.numbers if v is not None]


def normalize():
    values = remaining()
    if not values:
        return
    avg = sum(values) // len(values)
    for ring in rings:
        for pos in range(M):
            now = ring.get(pos)
            if now is None:
                continue
            if now < avg:
                ring.put(pos, now + 1)
            if now > avg:
                ring.put(pos, now - 1)


N, M, T = map(int, input().split())
rings = [Ring([int(s) for s in input().split()]) for _ in range(N)]
for _ in range(T):
    x, d, k = map(int, input().split())
    for ring in rings[x - 1 :: x]:
        ring.turn(d, k)
    if not erase():
        normalize()
print(sum(remaining()))
