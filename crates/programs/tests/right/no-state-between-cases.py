#~ like web/tests/solutions/gears.py
#~ change words = iter => import math, builtins↵assert not hasattr(math, "seen") and not hasattr(builtins, "seen")↵math.seen = builtins.seen = 1↵words = iter
#~ problem gears; verdict passed
