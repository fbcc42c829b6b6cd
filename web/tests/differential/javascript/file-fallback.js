// input: 7
const fs = require("fs");
let text;
try {
  text = `local ${fs.readFileSync("input.txt")}`;
} catch (error) {
  text = `${error.code} ${fs.readFileSync(0)}`;
}
console.log(text);
