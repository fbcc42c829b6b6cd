//~ like web/tests/solutions/styles/gears-objects.java
//~ problem gears; try; verdict passed; board-right
