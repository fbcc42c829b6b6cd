// input: a
// input: b
const { createReadStream } = require("fs");
const lines = [];
require("readline").createInterface(createReadStream("/dev/stdin"))
  .on("line", (line) => lines.push(line))
  .on("close", () => console.log(lines));
