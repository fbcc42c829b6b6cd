#~ problem disks; unchosen; verdict wrong-answer; variant darts passed; first-finding alternative
#~ like web/tests/solutions/disks.py
#~ change sum(left) / len => sum(left) // len
