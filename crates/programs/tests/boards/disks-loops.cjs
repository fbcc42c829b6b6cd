//~ like web/tests/solutions/styles/disks-loops.cjs
//~ problem disks; try; verdict passed; board-right
