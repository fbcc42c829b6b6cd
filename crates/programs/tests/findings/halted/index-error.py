#~ problem gears; verdict runtime-error; halt crash
a = []

print(a[1])  #~ line
