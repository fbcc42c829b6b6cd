print(1)
def f():
    nonlocal x  # error
