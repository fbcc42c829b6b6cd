//~ like web/tests/solutions/styles/disks-lists.java
//~ problem disks; try; verdict passed; board-right
