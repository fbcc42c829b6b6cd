# input: 7
# prints: 7
import sys
sys.stdin = open("sample_input.txt", "r")  # blocker: local-file
print(input())
