#~ like web/tests/solutions/styles/gears-heads.py
#~ problem gears; try; verdict passed; board-right
