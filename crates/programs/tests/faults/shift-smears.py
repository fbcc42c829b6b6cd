#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change range(7, 0, -1) => range(1, 8)
#~ claim shifts clockwise
#~ fault turn @ range(1, 8)
