# input: 1 2
# input: 3
first, *rest = open(0)
print(first.split(), rest, file=open(1, "w"))
