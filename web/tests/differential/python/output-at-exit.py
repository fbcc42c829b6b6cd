import atexit, io, sys
buffer = sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(buffer.getvalue()))
print(7)
