const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n"); //: read
const gears = lines.slice(0, 4).map((line) => [...line].map(Number));
for (const line of lines.slice(5)) {
  const [number, way] = line.split(" ").map(Number); //: turn
  const ways = [0, 0, 0, 0];
  ways[number - 1] = way;
  for (let i = number; i < 4; i++) {
    if (gears[i - 1][2] === gears[i][6]) break;
    ways[i] = -ways[i - 1];
  }
  for (let i = number - 2; i >= 0; i--) {
    if (gears[i][2] === gears[i + 1][6]) break;
    ways[i] = -ways[i + 1];
  }
  for (let i = 0; i < 4; i++) {
    if (ways[i] === 1) gears[i].unshift(gears[i].pop());
    if (ways[i] === -1) gears[i].push(gears[i].shift());
  }
}
console.log(gears[0][0] + gears[1][0] * 2 + gears[2][0] * 4 + gears[3][0] * 8); //: answer
