// input: 1 2
const input = require("fs").readFileSync("/dev/stdin");
console.log(input, `${input}`.trim());
input.split("\n"); // error
