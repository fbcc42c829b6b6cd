#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change ways[i - 1] = -ways[i] => ways[i - 1] = ways[i]
#~ claim goes-with-driver exactly left-of-named
#~ fault turn @ ways[i - 1] = 
