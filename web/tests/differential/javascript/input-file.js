// input: 1 2
const fs = require("node:fs");
console.log(fs.readFileSync(0, { encoding: "utf8" }).split(" "), fs.readFileSync(process.stdin.fd).length);
