//~ like web/tests/solutions/styles/disks-copies.cjs
//~ problem disks; try; verdict passed; board-right
