//~ problem magnets; verdict wrong-answer; slip case-label
//~ like web/tests/solutions/gears.cjs
//~ change const PROBLEM = "gears" => const PROBLEM = "magnets"
//~ change `#${index}` => `#${index - 1}`
