//~ problem gears; hasty; try; verdict time-limit
while (true); //~ line
