//~ like web/tests/solutions/gears.cjs
//~ problem gears; verdict passed; no finding
