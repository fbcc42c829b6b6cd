#~ problem gears; verdict wrong-answer; no reason passes gear
gears = [list(map(int, input())) for _ in range(4)]


def spread(gear, side, way):
    beyond = gear + side
    if 0 <= beyond < 4 and gears[gear][2 * side] != gears[beyond][-2 * side]:
        spread(beyond, side, way)  #~ reason passes way
        gears[beyond] = gears[beyond][way:] + gears[beyond][:way]


for _ in range(int(input())):
    named, way = map(int, input().split())
    spread(named - 1, -1, way)
    spread(named - 1, 1, way)
    gears[named - 1] = gears[named - 1][-way:] + gears[named - 1][:-way]
print(sum(gears[i][0] << i for i in range(4)))
