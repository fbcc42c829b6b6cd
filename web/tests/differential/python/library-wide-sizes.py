# limit: 64-bit sizes
print(len(range(10**10)))
