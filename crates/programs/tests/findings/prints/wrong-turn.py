#~ problem gears; verdict wrong-answer; finding prints; finding stray-prints
#~ like web/tests/solutions/gears.py
#~ change # PRINT => print(*gears, sep="\n")
#~ change i + side, -direction => i + side, direction
