#~ problem gears; try; verdict passed; finding repaired
#~ like web/tests/solutions/gears.py
#~ change return teeth => return teeth
