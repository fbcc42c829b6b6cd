//~ like web/tests/solutions/styles/disks-readline.cjs
//~ problem disks; try; verdict passed; board-right
