//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change disk += x => disk *= 2
//~ change if (b === m) b = 0 => if (b === m) b = 1
//~ change = sum / count => = Math.floor(sum / count)
//~ claim selects doublings; claim averages formula sum count down
//~ fault turn @ disk *= 2
//~ reason wraps-wrongly @ b = 1
//~ fault average @ Math.floor
//~ example turn; example erase; example average
//~ stage-right read; stage-right answer
