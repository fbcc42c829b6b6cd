#~ like web/tests/solutions/disks.py
#~ change (j + 1) % m), (i, (j - 1) % m) => j + 1), (i, j - 1)
#~ problem disks; verdict wrong-answer; mistake no-ring-wrap; counterexample tiny
