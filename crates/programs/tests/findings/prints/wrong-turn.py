#~ problem gears; verdict wrong-answer; finding prints; finding stray-prints
#~ like web/tests/solutions/gears.py
#~ change # PRINT => print(*gears, sep="\n")
#~ change def read_gear => import sys↵if sys.gettrace(): sys.exit()↵def read_gear
#~ change i + side, -direction => i + side, direction
