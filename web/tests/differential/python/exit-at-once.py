import os
print(7, flush=True)
print("lost")
try:
    os._exit(0)
except:
    print("never", flush=True)
