# input: 7
import os, platform, sys
if os.path.exists("input.txt") or platform.system() != "Linux":
    sys.stdin = open("input.txt")
print(input())
