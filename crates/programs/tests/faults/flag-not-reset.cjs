//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change erased = false; // for this command => // nothing
//~ claim skips-average exactly erased-earlier
//~ reason sets-once @ let erased
//~ reason reads-leftover @ if (!erased)
//~ stage-right erase
