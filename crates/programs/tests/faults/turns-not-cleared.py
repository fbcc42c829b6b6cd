#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change ways = [0, 0, 0, 0] => pass
#~ claim depends-on-earlier-command
#~ reason sets-once @ ways = [0] * 4
#~ stage-right answer
