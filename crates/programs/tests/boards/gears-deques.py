#~ like web/tests/solutions/styles/gears-deques.py
#~ problem gears; try; verdict passed; board-right
