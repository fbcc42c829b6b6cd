#~ problem gears; try; verdict runtime-error
import sys
sys.setrecursionlimit(10**5)
def f(n): f(n + 1)  #~ line
f(0)
