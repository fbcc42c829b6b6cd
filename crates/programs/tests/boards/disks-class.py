#~ like web/tests/solutions/styles/disks-class.py
#~ problem disks; try; verdict passed; board-right
