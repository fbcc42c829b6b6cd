def size(n):
    return n and 1 + size(n - 1)  # error
print(size(990))
print(size(1010))
