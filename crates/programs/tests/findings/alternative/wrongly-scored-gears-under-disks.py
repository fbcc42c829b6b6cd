#~ problem disks; verdict wrong-answer; judged-as gears; finding other-problem
#~ like crates/programs/tests/faults/gears.py
#~ change score += 2**i => score += 2 * i + 7
