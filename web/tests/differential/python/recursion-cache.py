import sys
from functools import cache
sys.setrecursionlimit(10**5)
@cache
def size(n, step=1):
    return n and step + size(n - 1)
print("before")
print(size(2500))
size.cache_clear()
