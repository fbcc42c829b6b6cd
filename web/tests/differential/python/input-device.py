# input: 4 5
import sys
path = "/dev/stdin" if sys.platform == "linux" else "input.txt"
with open(path) as file, open("/dev/stdout", "w") as out:
    out.write(file.read())
