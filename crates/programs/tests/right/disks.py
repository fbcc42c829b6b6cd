#~ like web/tests/solutions/disks.py
#~ problem disks; verdict passed; no finding
