# input: 5
import sys
from threading import Thread, stack_size
sys.setrecursionlimit(10**6)
stack_size(1 << 26)
def main(extra):
    print(int(input()) + extra)
    sys.exit(3)
thread = Thread(target=main, args=(2,))
thread.start()
thread.join()
print(thread.is_alive())
