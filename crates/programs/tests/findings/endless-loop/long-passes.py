#~ problem gears; hasty; try; verdict time-limit
while True:  #~ line
    for i in range(10**7):
        total = i * i
