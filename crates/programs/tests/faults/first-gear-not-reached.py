#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change range(named, 0, -1) => range(named, 1, -1)
#~ claim misses-turn exactly is-first-gear
#~ first-suspect @ range(named, 1, -1)
