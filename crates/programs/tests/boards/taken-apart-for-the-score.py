#~ problem gears; try; verdict passed; board-right
g = [list(map(int, input())) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    ways = {n - 1: d}
    for side in (1, -1):
        i = n - 1
        while 0 <= i + side < 4 and g[min(i, i + side)][2] != g[max(i, i + side)][6]:
            ways[i + side] = -ways[i]
            i += side
    for i, way in ways.items():
        g[i] = g[i][-way:] + g[i][:-way]
print(sum(gear.pop(0) << i for i, gear in enumerate(g)))
