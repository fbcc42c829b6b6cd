import sys
sys.setrecursionlimit(10**5)
def cells(n):
    yield n
    if n:
        yield from cells(n - 1)
print(len(list(cells(2500))))
