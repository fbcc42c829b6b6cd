//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change q < m => q < Math.min(n, m)
//~ claim prints first-n-positions
//~ first-suspect @ q < Math.min
//~ stage-right turn; stage-right erase; stage-right average
