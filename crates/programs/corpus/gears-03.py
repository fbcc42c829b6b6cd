import sys

read = sys.stdin.readline
cog = [None] + [[int(ch) for ch in read().strip()] for _ in range(4)]


def go(n, d):
    """n번 톱니를 d 방향으로 돌린다."""
    if n > 1 and not done[n - 1] and cog[n][6] + cog[n - 1][2] == 1:
        go(n - 1, -d)
    if n < 4 and not done[n + 1] and cog[n][2] + cog[n + 1][6] == 1:
        go(n + 1, -d)
    cog[n] = [cog[n][(i - d) % 8] for i in range(8)]


for _ in range(int(read())):
    n, d = map(int, read().split())
    done = [False] * 5
    go(n, d)

print(cog[1][0] + 2 * cog[2][0] + 4 * cog[3][0] + 8 * cog[4][0])
