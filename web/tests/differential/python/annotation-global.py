# prints: 0
from collections import deque
queue: Deque[int] = deque()  # blocker: undefined-annotation
print(len(queue))
