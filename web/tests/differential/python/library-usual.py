import array, bisect, copy, decimal, enum, fractions, heapq, itertools, math, operator, pprint, queue, random, re, statistics, string, time
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
ring = deque("10101111")
ring.rotate(-3)
print(ring, Counter(ring), fractions.Fraction(55, 6), statistics.mean([1, 2]), decimal.Decimal(1) / 3)
print(re.findall(r"-?\d+", "3 -1"), copy.deepcopy([[1]]), array.array("i", [1]), round(2.5), -7 // 2, 10**30 % 7)
random.seed(1)
print(random.randrange(1000), random.sample(range(9), 3))
pprint.pprint([[0] * 30] * 2)
