//~ problem gears; verdict wrong-answer; finding unsteady; no finding logic
//~ like web/tests/solutions/gears.cjs
//~ change else console.log(solve()) => else console.log(solve() + Math.random())
