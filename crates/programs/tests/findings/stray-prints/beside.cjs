//~ problem gears; verdict wrong-answer; stray-prints beside-answer; blocker stray-prints @ "score: "
//~ like web/tests/solutions/gears.cjs
//~ change function solve() => process.stdout.write("score: ");↵function solve()
