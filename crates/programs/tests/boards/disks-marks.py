#~ like web/tests/solutions/styles/disks-marks.py
#~ problem disks; try; verdict passed; board-right
