import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print("톱니바퀴", end="")
print("noise", file=sys.stderr)
