class Game:
    def __init__(self, n, m):  #: read
        self.n, self.m = n, m
        self.rings = [[int(word) for word in input().split()] for _ in range(n)]

    def turn(self, x, d, k):  #: turn
        for ring in self.rings[x - 1 :: x]:
            for _ in range(k):
                if d == 0:
                    ring.insert(0, ring.pop())
                else:
                    ring.append(ring.pop(0))

    def erase(self):  #: erase
        old = [ring[:] for ring in self.rings]
        for i in range(self.n):
            for j in range(self.m):
                if old[i][j] == old[i][j - 1]:
                    self.rings[i][j] = self.rings[i][j - 1] = -1
                if i > 0 and old[i][j] == old[i - 1][j]:
                    self.rings[i][j] = self.rings[i - 1][j] = -1
        return old != self.rings

    def level(self):  #: average
        numbers = [value for ring in self.rings for value in ring if value > 0]
        total = sum(numbers)
        for ring in self.rings:
            for j, value in enumerate(ring):
                if value > 0:
                    gap = total - value * len(numbers)
                    ring[j] += (gap > 0) - (gap < 0)


n, m, t = map(int, input().split())  #: read
game = Game(n, m)
for _ in range(t):
    game.turn(*map(int, input().split()))  #: turn
    if not game.erase():  #: average
        game.level()
print(sum(max(value, 0) for ring in game.rings for value in ring))  #: answer
