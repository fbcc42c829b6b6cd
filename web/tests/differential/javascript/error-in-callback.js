// input: 1
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [a, b] = Number(line); // error
});
