import sys
sys.setrecursionlimit(10**5)
def size(n):
    return n and 1 + sum(map(size, [n - 1]))
print(size(2500), list(map(int, "12")))
