// input: a
// input: b
const reader = require("readline").createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();
(async () => {
  await require("timers/promises").setTimeout(50);
  for (let i = 0; i < 3; i++) console.log(await lines.next());
})();
