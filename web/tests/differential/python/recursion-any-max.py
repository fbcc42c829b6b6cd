import sys
sys.setrecursionlimit(10**5)
def reaches(n):
    return n == 0 or any(reaches(m) for m in [n - 1])
def longest(n):
    return max((1 + longest(m) for m in [n - 1] if m), default=0)
def shortest(n):
    return n and min([n - 1], key=shortest)
print(reaches(2500), longest(2500), shortest(2500), max(1, 2), sorted("ba", key=ord))
