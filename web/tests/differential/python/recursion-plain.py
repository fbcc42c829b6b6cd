import sys
sys.setrecursionlimit(10**6)
def size(n):
    return n and 1 + size(n - 1)
print(size(100000))
