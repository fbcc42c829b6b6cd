from collections import deque

gears = [deque(map(int, input())) for _ in range(4)]  #: read
for _ in range(int(input())):
    number, way = map(int, input().split())  #: turn
    number -= 1
    ways = [0] * 4
    ways[number] = way
    for i in range(number + 1, 4):
        if gears[i - 1][2] != gears[i][6]:
            ways[i] = -ways[i - 1]
    for i in range(number - 1, -1, -1):
        if gears[i][2] != gears[i + 1][6]:
            ways[i] = -ways[i + 1]
    for i in range(4):
        gears[i].rotate(ways[i])
score = 0  #: answer
for i in range(4):
    if gears[i][0] == 1:
        score += 2**i
print(score)
