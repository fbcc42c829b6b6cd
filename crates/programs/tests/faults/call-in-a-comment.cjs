//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change   erase(); => // erase();
//~ claim misses-pair always
//~ reason commented-out @ // erase();
