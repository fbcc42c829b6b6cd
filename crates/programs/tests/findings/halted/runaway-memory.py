#~ problem gears; try; verdict runtime-error
a = []
while True: a.append([0] * 10**8)
