#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change list(map(int, input())) => list(input())
#~ reason compares-text-with-number @ if gears[i][0] == 1
#~ first-suspect @ if gears[i][0] == 1
