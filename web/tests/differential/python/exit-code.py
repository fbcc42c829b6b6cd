import sys
print(7)
sys.exit(2)  # error
