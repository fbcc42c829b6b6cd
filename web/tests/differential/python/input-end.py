# input: 1
print(input("first: "))
input()  # error
