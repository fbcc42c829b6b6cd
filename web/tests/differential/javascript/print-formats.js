console.log("#%d %s %i %f %j %o %%", 1, "a", 2.7, "1.5", { a: 1 }, 3, "rest");
console.log("100%", "%s");
console.log();
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
