# input: 7
import sys
try:
    sys.stdin = open("input.txt")
except OSError:
    pass
print([][int(input())])  # error
