//~ like web/tests/solutions/styles/disks-heads.java
//~ problem disks; try; verdict passed; board-right
