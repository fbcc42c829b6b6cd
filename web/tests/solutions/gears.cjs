const PROBLEM = "gears";
const fs = require("node:fs");
const path = process.platform === "linux" && fs.existsSync("/dev/stdin") ? "/dev/stdin" : "input.txt";
const lines = fs.readFileSync(path).toString().trim().split("\n").reverse();
const number = () => Number(lines.pop());

function solve() {
  const first = PROBLEM === "gears" ? 4 : number();
  let gears = Array.from({ length: PROBLEM === "gears-many" ? first : 4 }, () => lines.pop().replaceAll(" ", ""));
  for (let left = PROBLEM === "magnets" ? first : number(); left > 0; left--) {
    const [named, turn] = lines.pop().split(" ").map(Number);
    const turns = gears.map((_, i) => (i === named - 1 ? turn : 0));
    for (let i = named; i < gears.length && gears[i - 1][2] !== gears[i][6]; i++) turns[i] = -turns[i - 1];
    for (let i = named - 2; i >= 0 && gears[i][2] !== gears[i + 1][6]; i--) turns[i] = -turns[i + 1];
    gears = gears.map((gear, i) => gear.slice(-turns[i]) + gear.slice(0, -turns[i]));
  }
  return gears.reduce((score, gear, i) => score + gear[0] * (PROBLEM === "gears-many" ? 1 : 2 ** i), 0);
}

if (PROBLEM === "magnets")
  for (let count = number(), index = 1; index <= count; index++) console.log(`#${index}`, solve());
else console.log(solve());
