#~ problem gears; hasty; try; verdict time-limit
def turn(gear):
    for i in range(7):
        gear[i], gear[i + 1] = gear[i + 1], gear[i]


gear = list(input())
for _ in range(3):
    left = 1
    while left:  #~ line
        for _ in range(50):
            turn(gear)
