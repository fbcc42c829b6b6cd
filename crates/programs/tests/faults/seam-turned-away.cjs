//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change if (b < 0) b = m - 1; => if (b < 0 || b >= m) continue;
//~ claim misses-pair exactly across-seam
//~ reason skips @ b >= m
//~ stage-right turn; stage-right average; mistake no-ring-wrap
