#~ like web/tests/solutions/styles/gears-deques.py
#~ change range(number + 1, 4) => range(number - 1, 4)
#~ problem gears; verdict wrong-answer; followed; fault turn
