//~ problem gears; verdict passed; logic-right; blocker stray-prints @ console.log(total)
//~ no blocker stray-prints @ else console.log
//~ like web/tests/solutions/gears.cjs
//~ change -turns[i])); => -turns[i]));↵    show(gears);
//~ change else console.log(solve()); => else console.log(solve());↵function show(gears) {↵  const total = gears.reduce((score, gear, i) => score + gear[0] * 2 ** i, 0);↵  console.log(total);↵}
