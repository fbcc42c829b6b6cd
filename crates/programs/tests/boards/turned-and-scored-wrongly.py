#~ like crates/programs/tests/boards/taken-apart-for-the-score.py
#~ change side)][6] => side)][1]
#~ change sum(gear.pop(0) << i for i, gear in enumerate(g)) => 99
#~ problem gears; verdict wrong-answer; fault turn @ side)][1]
