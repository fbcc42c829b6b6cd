//~ like web/tests/solutions/gears.cjs
//~ change "gears" => "gears-many"
//~ problem gears-many; verdict passed; no finding
