import sys
sys.setrecursionlimit(10**5)
def size(n):
    return sum((size(m) for m in (n - 1, 0) if m), 1)
print(size(2500))
