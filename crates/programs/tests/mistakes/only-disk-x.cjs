//~ like web/tests/solutions/disks.cjs
//~ change Math.sign(average => Math.sign(Math.floor(average)
//~ change (i + 1) % x => i + 1 !== x
//~ problem darts; verdict wrong-answer; mistake only-disk-x; counterexample tiny
