//~ like web/tests/solutions/gears.cjs
//~ change 2 ** i => i + 1
//~ problem gears; verdict wrong-answer; mistake score-linear; counterexample tiny
