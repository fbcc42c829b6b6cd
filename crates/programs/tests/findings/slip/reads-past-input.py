#~ problem disks; verdict runtime-error; slip reads-past-input
#~ like web/tests/solutions/disks.py
#~ change     exit() =>     int(input().split()[0])
