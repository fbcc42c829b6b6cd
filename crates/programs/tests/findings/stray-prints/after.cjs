//~ problem gears; verdict wrong-answer; logic-right; stray-prints after-answer; blocker stray-prints @ "done"
//~ like web/tests/solutions/gears.cjs
//~ change else console.log(solve()); => else console.log(solve());↵console.log("done");
