#~ problem gears; verdict wrong-answer; judged-as disks; first-finding other-problem; variant darts passed
#~ like web/tests/solutions/disks.py
#~ change sum(left) / len => sum(left) // len
