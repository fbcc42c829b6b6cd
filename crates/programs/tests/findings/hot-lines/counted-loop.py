#~ problem gears; hasty; try; verdict time-limit; no finding endless-loop; no line
total = 0  #~ no hot
for i in range(10**10):  #~ hot
    total += i  #~ hot
    total %= 7  #~ hot
print(total)
