import sys
sys.setrecursionlimit(10**5)
def counted(function):
    def wrapper(*values, **options):
        return function(*values, **options)
    return wrapper
class Board:
    @counted
    def size(self, n):
        return n and 1 + self.size(n=n - 1)
print(Board().size(2500))
