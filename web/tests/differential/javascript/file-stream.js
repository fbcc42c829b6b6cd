// input: 7
// prints: 7
const input = require("fs").createReadStream("./in.txt"); // blocker: local-file
require("readline").createInterface({ input }).on("line", console.log);
