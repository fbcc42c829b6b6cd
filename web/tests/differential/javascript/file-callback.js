// input: 7
// prints: 7
require("fs").readFile("in.txt", "utf8", (error, text) => { // blocker: local-file
  if (!error) console.log(text.trim());
});
