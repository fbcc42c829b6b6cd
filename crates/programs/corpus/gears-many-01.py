import sys

lines = sys.stdin.read().split("\n")
T = int(lines[0])
teeth = [lines[i].strip() for i in range(1, T + 1)]
K = int(lines[T + 1])
noon = [0] * T  # 12시 방향 톱니의 인덱스


def linked(a):
    # a번과 a+1번이 맞닿은 극이 다른가
    return teeth[a][(noon[a] + 2) % 8] != teeth[a + 1][(noon[a + 1] + 6) % 8]


moves = [0] * T
for line in lines[T + 2 : T + 2 + K]:
    who, way = map(int, line.split())
    moves[who - 1] = way

    for i in range(who, T):
        if not linked(i - 1):
            break
        moves[i] = -moves[i - 1]
    for i in range(who - 2, 0, -1):
        if not linked(i):
            break
        moves[i] = -moves[i + 1]

    for i in range(T):
        noon[i] = (noon[i] - moves[i]) % 8

print([teeth[i][noon[i]] for i in range(T)].count("1"))
