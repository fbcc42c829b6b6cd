// input: a
// input: b
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.question("first: ", (first) => {
  reader.question("second: ", (second) => {
    console.log(first, second);
    reader.prompt();
    reader.close();
  });
});
