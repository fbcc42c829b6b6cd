# input: 3 -1
n = int(input())  # error
