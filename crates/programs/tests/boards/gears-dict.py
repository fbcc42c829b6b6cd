#~ like web/tests/solutions/styles/gears-dict.py
#~ problem gears; try; verdict passed; board-right
