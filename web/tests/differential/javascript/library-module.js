// input: 7
import fs, { readFileSync as read } from "node:fs";
import {
  createRequire,
} from "module";
const require = createRequire(import.meta.url);
console.log(await fs.promises.readFile("/dev/stdin", "utf8"), typeof read, require("os").EOL.length);
undeclared = 1; // error
