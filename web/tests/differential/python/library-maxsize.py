import sys
from itertools import islice
print(sys.maxsize, min(sys.maxsize, 10**12), [1, 2][:sys.maxsize], next(iter(range(sys.maxsize))), list(islice("ab", 1)))
