// input: 12
const fs = require("fs");
const bytes = new Uint8Array(fs.fstatSync(0).size);
console.log(fs.readSync(fs.openSync("/dev/stdin", "r"), bytes), bytes);
