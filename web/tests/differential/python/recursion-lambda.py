import functools, sys
sys.setrecursionlimit(10**5)
size = lambda n: n and 1 + sum(size(m) for m in [n - 1])
def folded(n):
    return functools.reduce(lambda total, m: total + folded(m), [n - 1] if n else [], 1)
def reaches(n):
    return n == 0 or bool(list(filter(reaches, [n - 1])))
def cells(n):
    yield n and 1 + sum(cells(n - 1))
print(size(2500), folded(2500), reaches(2500), list(cells(2500)))
