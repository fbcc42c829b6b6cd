//~ problem gears; verdict wrong-answer; no reason compares; no reason adds
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const gears = lines.slice(0, 4).map((line) => [...line]);
for (const line of lines.slice(5)) {
  const [named, way] = line.split(" ").map(Number);
  const ways = [0, 0, 0, 0];
  ways[named - 1] = way;
  for (let i = named - 2; i > 0; i--) if (gears[i][2] !== gears[i + 1][6]) ways[i] = -ways[i + 1]; //~ fault turn
  for (let i = named; i < 4; i++) if (gears[i][6] !== gears[i - 1][2]) ways[i] = -ways[i - 1];
  for (let i = 0; i < 4; i++) {
    if (ways[i] === 1) gears[i].unshift(gears[i].pop());
    if (ways[i] === -1) gears[i].push(gears[i].shift());
  }
}
let score = 0;
for (let i = 0; i < 4; i++) if (gears[i][0] === 1) score += 2 ** i; //~ reason compares-text-with-number
console.log(score);
