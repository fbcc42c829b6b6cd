#~ problem gears; try; verdict runtime-error; halt output-flood
while True: print('flood')  #~ line
