//~ problem disks; unchosen; verdict passed; variant darts wrong-answer
//~ like web/tests/solutions/disks.cjs
