from collections import deque
ring = deque([1, 2])
for tooth in ring:  # error
    ring.rotate()
