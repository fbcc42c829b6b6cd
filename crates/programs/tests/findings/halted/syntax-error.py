#~ problem gears; try; verdict compile-error
x = 1
if x print(x)  #~ line
