let count = 0;
require("readline").createInterface({ input: process.stdin })
  .on("line", () => count++)
  .on("close", () => console.log(count));
