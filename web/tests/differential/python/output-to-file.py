import sys
sys.stdout = open("output.txt", "w")
print(7)
