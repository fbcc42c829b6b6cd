// input: 7
const os = require("os");
const fs = require("fs");
const isLocal = os.platform() !== "linux" || os.type() !== "Linux" || fs.existsSync("input.txt");
console.log(fs.readFileSync(isLocal ? "input.txt" : "/dev/stdin", "utf8").split(os.EOL));
