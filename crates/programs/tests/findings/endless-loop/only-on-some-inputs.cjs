//~ like web/tests/solutions/gears.cjs
//~ change [6]; i--) => [6]; i -= Math.sign(i))
//~ problem gears; hasty; verdict time-limit; counterexample tiny; first-finding endless-loop
//~ line @ let i = named - 2
