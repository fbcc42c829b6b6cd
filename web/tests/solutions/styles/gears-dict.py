def spread(at, way, side):  #: turn
    other = at + side
    if other < 1 or other > 4:
        return
    left, right = min(at, other), max(at, other)
    if wheel[left][2] == wheel[right][6]:
        return
    spread(other, -way, side)
    spin(other, -way)


def spin(at, way):
    if way == 1:
        wheel[at] = wheel[at][7] + wheel[at][:7]
    else:
        wheel[at] = wheel[at][1:] + wheel[at][0]


wheel = {i: input() for i in range(1, 5)}  #: read
for _ in range(int(input())):
    at, way = map(int, input().split())  #: turn
    spread(at, way, 1)
    spread(at, way, -1)
    spin(at, way)
print(sum(int(wheel[i + 1][0]) << i for i in range(4)))  #: answer
