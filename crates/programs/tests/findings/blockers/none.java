//~ problem gears; try; verdict passed; no blocker
//~ like web/tests/solutions/gears.java
