//~ like web/tests/solutions/styles/disks-padded.java
//~ problem disks; try; verdict passed; board-right
