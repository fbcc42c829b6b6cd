//~ problem gears; verdict wrong-answer; slip fraction
//~ like web/tests/solutions/gears.cjs
//~ change else console.log(solve()) => else console.log(solve().toFixed(1))
