#~ like web/tests/solutions/gears.py
#~ change i + side, -direction => i + side, -turn
#~ problem gears; verdict wrong-answer; mistake direction-flips-once; counterexample tiny
