#~ problem gears; try; verdict passed; board-right
gears = [list(map(int, input())) for _ in range(4)]


def turn(gear, way):
    if way == 1:
        last = gears[gear][7]
        for tooth in range(7, 0, -1):
            gears[gear][tooth] = gears[gear][tooth - 1]
        gears[gear][0] = last
    else:
        gears[gear] = gears[gear][1:] + gears[gear][:1]


ways = [0] * 4
for _ in range(int(input())):
    named, way = map(int, input().split())
    named -= 1
    ways = [0, 0, 0, 0]
    ways[named] = way
    for i in range(named, 3):
        if gears[i][2] != gears[i + 1][6]:
            ways[i + 1] = -ways[i]
    for i in range(named, 0, -1):
        if gears[i][6] != gears[i - 1][2]:
            ways[i - 1] = -ways[i]
    for i in range(4):
        if ways[i] != 0:
            turn(i, ways[i])
score = 0
for i in range(4):
    if gears[i][0] == 1:
        score += 2**i
print(score)
