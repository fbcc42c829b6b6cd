//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change if (board[i][j] > 0) count++ => count++
//~ claim averages formula sum all-places exact
//~ reason adds-up count @ count++
