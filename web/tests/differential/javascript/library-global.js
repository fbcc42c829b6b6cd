// input: 7
globalThis.console.log(global.process.platform, global.Buffer.from("a"));
for(const line of[require("fs").readFileSync(0,"utf8")])console.log(line.trim());
