const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n"); //: read
let [a, b, c, d] = lines;
function spin(gear, way) {
  if (way > 0) return gear[7] + gear.slice(0, 7); //: turn
  if (way < 0) return gear.slice(1) + gear[0];
  return gear;
}
for (const line of lines.slice(5)) {
  const [at, way] = line.split(" ").map(Number);
  const grips = [false, a[2] !== b[6], b[2] !== c[6], c[2] !== d[6]];
  const ways = [0, 0, 0, 0, 0];
  ways[at] = way;
  for (let i = at; i < 4 && grips[i]; i++) ways[i + 1] = -ways[i];
  for (let i = at; i > 1 && grips[i - 1]; i--) ways[i - 1] = -ways[i];
  a = spin(a, ways[1]);
  b = spin(b, ways[2]);
  c = spin(c, ways[3]);
  d = spin(d, ways[4]);
}
console.log(Number.parseInt(d[0] + c[0] + b[0] + a[0], 2)); //: answer
