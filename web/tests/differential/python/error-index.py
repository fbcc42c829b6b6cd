def turn(gears, n):
    return gears[n]  # error
print("before")
turn([1], 1)
