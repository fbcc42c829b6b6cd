// input: a
// input: b
const reader = require("readline/promises").createInterface({ input: process.stdin });
(async () => {
  console.log(await reader.question(""));
  console.log(await reader.question(""));
})();
