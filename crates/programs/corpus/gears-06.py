def cw(s):
    return s[7] + s[:7]


def ccw(s):
    return s[1:] + s[0]


def solve():
    state = [input().strip() for _ in range(4)]
    for _ in range(int(input())):
        pick, way = [int(v) for v in input().split()]
        pick -= 1
        new_state = list(state)
        new_state[pick] = cw(state[pick]) if way == 1 else ccw(state[pick])

        # right side
        w = way
        for i in range(pick + 1, 4):
            w *= -1
            if state[i - 1][2] != state[i][6]:
                new_state[i] = cw(state[i]) if w == 1 else ccw(state[i])
            else:
                break

        # left side
        w = way
        for i in reversed(range(pick)):
            w *= -1
            if state[i][2] != state[i + 1][6]:
                new_state[i] = cw(state[i]) if w == 1 else ccw(state[i])

        state = new_state

    score = 0
    for i in range(4):
        if state[i][0] == "1":
            score += i**2
    return score


print(solve())
