# input: 2 3
# input: a b
import sys

print(sum(map(int, input().split())), sys.stdin.readline().split(), repr(sys.stdin.readline()))
