#~ problem gears; verdict wrong-answer
#~ like crates/programs/tests/faults/gears.py
#~ change gears[i + 1][6] => gears[i + 1][5]
#~ change 2**i => i + 1
#~ claim compares tooth-comparison some right none 2 5
#~ reason compares @ [5]
#~ claim scores 0 1 2 3 4 0
#~ fault answer @ score += 
#~ stage-right read
