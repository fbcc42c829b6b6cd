# input: 7
import sys
try:
    sys.stdin = open("input.txt")
    print("local run")
except FileNotFoundError:
    pass
print(input())
