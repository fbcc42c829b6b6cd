import sys
sys.setrecursionlimit(10**5)
def size(n):
    return n and 1 + list(map(size, [n - 1]))[0]
def depth(n):
    return n and 1 + tuple(depth(m) for m in [n - 1])[0]
print(size(2500), depth(2500))
