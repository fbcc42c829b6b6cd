//~ problem magnets; verdict wrong-answer; slip line-ends
//~ like web/tests/solutions/gears.cjs
//~ change const PROBLEM = "gears" => const PROBLEM = "magnets"
//~ change console.log(`#${index}`, solve()) => console.log(`#${index}` + solve())
