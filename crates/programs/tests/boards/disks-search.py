#~ like web/tests/solutions/styles/disks-search.py
#~ problem disks; try; verdict passed; board-right
