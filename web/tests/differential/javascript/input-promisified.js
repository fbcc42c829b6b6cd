// input: 7
const readFile = require("util").promisify(require("fs").readFile);
readFile("/dev/stdin", "utf8").then((text) => console.log(+text));
