#~ problem gears; hasty; try; verdict time-limit
waiting = [0]
for cell in waiting:  #~ line
    for _ in range(200):
        cell += 1
    waiting.append(cell)
