//~ like web/tests/solutions/styles/gears-chars.java
//~ problem gears; try; verdict passed; board-right
