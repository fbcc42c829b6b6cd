const assert = require("assert");
assert.deepStrictEqual([[1]], [[1]]);
assert.equal(1, "1");
assert.notStrictEqual(1, "1");
assert(false, "no such gear"); // error
