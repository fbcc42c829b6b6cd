// input: 1 2
const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line));
console.log(lines[0].split(" ")); // error
