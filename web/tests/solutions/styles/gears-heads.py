def main():
    teeth = [input() for _ in range(4)]  #: read
    top = [0, 0, 0, 0]  #: turn
    for _ in range(int(input())):
        first, way = map(int, input().split())
        queue = [(first - 1, way)]
        for at, turn in queue:
            done = [gear for gear, _ in queue]
            if at > 0 and at - 1 not in done and teeth[at][(top[at] + 6) % 8] != teeth[at - 1][(top[at - 1] + 2) % 8]:
                queue.append((at - 1, -turn))
            if at < 3 and at + 1 not in done and teeth[at][(top[at] + 2) % 8] != teeth[at + 1][(top[at + 1] + 6) % 8]:
                queue.append((at + 1, -turn))
        for at, turn in queue:
            top[at] = (top[at] - turn) % 8
    total = 0  #: answer
    for at, points in enumerate([1, 2, 4, 8]):
        if teeth[at][top[at]] == "1":
            total += points
    print(total)


main()
