def solve():
    print(7)
    exit(0)
try:
    solve()
finally:
    quit()
