// input: 7
// prints: 7
const path = require("path").join(__dirname, "input.txt");
console.log(+require("fs").readFileSync(path)); // blocker: local-file
