//~ problem gears; verdict passed; judged-as magnets; finding other-problem; no finding alternative
//~ like web/tests/solutions/gears.cjs
//~ change const PROBLEM = "gears" => const PROBLEM = "magnets"
