//~ like web/tests/solutions/disks.java
//~ change (double) sum => sum
//~ change if (count == 0) return; =>
//~ problem darts; verdict runtime-error; mistake empty-board-division; counterexample tiny
