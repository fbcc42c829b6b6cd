#~ problem disks; verdict wrong-answer; sibling darts; no variant
#~ like web/tests/solutions/disks.py
#~ change sum(left) / len => sum(left) // len
