PROBLEM = "gears"
words = iter(open(0).read().split())


def read_gear():
    teeth = ""
    while len(teeth) < 8:
        teeth += next(words)
    return teeth


def solve():
    first = 4 if PROBLEM == "gears" else int(next(words))
    gears = [read_gear() for _ in range(first if PROBLEM == "gears-many" else 4)]
    for _ in range(first if PROBLEM == "magnets" else int(next(words))):
        named, turn = int(next(words)) - 1, int(next(words))
        turns = {named: turn}
        for side in (1, -1):
            i, direction = named, turn
            while 0 <= i + side < len(gears) and gears[i][2 * side] != gears[i + side][-2 * side]:
                i, direction = i + side, -direction
                turns[i] = direction
        for i, direction in turns.items():
            gears[i] = gears[i][-direction:] + gears[i][:-direction]
        # PRINT
    return sum(int(gear[0]) << (0 if PROBLEM == "gears-many" else i) for i, gear in enumerate(gears))


if PROBLEM == "magnets":
    for case in range(int(next(words))):
        print(f"#{case + 1} {solve()}")
else:
    print(solve())
