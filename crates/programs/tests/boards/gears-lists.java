//~ like web/tests/solutions/styles/gears-lists.java
//~ problem gears; try; verdict passed; board-right
