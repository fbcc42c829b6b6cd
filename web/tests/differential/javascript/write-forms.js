const fs = require("fs");
process.stdout.write(Buffer.from("가\n"));
process.stdout.write("a\n", "utf8", () => process.stdout.write("c\n", () => process.exit(0)));
fs.writeSync(1, "b\n");
fs.writeFileSync("output.txt", "lost");
process.stderr.write("noise");
