#~ like web/tests/solutions/disks.py
#~ change if not left: => if False:
#~ problem disks; verdict runtime-error; mistake empty-board-division; counterexample tiny
