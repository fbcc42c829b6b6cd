const util = require("util");
console.log(util.isDeepStrictEqual(new Set([[1]]), new Set([[1]])), util.isDeepStrictEqual([1], ["1"]));
console.log(util.format("%s:%d", "a", 1), util.inspect([[1]], { depth: 0 }), structuredClone([new Map([[1, 2]])]));
