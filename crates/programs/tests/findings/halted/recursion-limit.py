#~ problem gears; try; verdict runtime-error
def f(): f()  #~ line
f()
