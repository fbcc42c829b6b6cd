//~ problem disks; verdict wrong-answer; finding extreme; counterexample large
//~ like web/tests/solutions/disks.cjs
//~ change Math.sign(average - value) => (Math.abs(average - value) < 0.001 ? 0 : Math.sign(average - value))
