import sys
sys.setrecursionlimit(10**5)
def turn(gear):
    turn(1 - gear)  # error
turn(0)
