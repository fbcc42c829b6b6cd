# input: 10101111
# input: 3 -1
import sys
input = sys.stdin.buffer.readline
print(list(input().strip()), *map(int, input().split()), input())
