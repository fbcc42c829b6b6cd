# 톱니 하나를 8비트 정수로 저장 (맨 앞 비트가 12시)
def tooth(g, i):
    return g >> (7 - i) & 1


def spin(g, way):
    if way == 1:
        return g >> 1 | (g & 1) << 7
    return (g << 1 & 255) | g >> 7


bits = [int(input(), 2) for _ in range(4)]
for _ in range(int(input())):
    at, way = map(int, input().split())
    at -= 1
    lo = hi = at
    while lo > 0 and tooth(bits[lo - 1], 2) != tooth(bits[lo], 6):
        lo -= 1
    while hi < 3 and tooth(bits[hi], 2) != tooth(bits[hi + 1], 6):
        hi += 1
    for i in range(lo, hi + 1):
        bits[i] = spin(bits[i], way if (i - at) % 2 == 0 else -way)
    # print([format(b, "08b") for b in bits])

print(sum(tooth(bits[i], 0) << i for i in range(4)))
