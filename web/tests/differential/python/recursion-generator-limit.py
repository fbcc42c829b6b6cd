def size(n):
    return 1 + sum(size(m) for m in [n - 1] if m)  # error
print(size(480))
print(size(520))
