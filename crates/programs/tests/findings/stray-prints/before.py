#~ problem disks; try; verdict passed; stray-prints before-answer; blocker stray-prints @ print(board)
#~ no blocker stray-prints @ print(sum
#~ no blocker stray-prints @ print()
#~ like web/tests/solutions/disks.py
#~ change # PRINT => print(board)↵        print()
