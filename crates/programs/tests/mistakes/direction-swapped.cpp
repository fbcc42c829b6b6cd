//~ like web/tests/solutions/gears.cpp
//~ change "gears" => "magnets"
//~ change 8 - turn[i] => 8 + turn[i]
//~ problem magnets; verdict wrong-answer; mistake direction-swapped; counterexample tiny
