# input: 1 2
# input: 3
import io, os
read = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
os.write(1, read() + read())
