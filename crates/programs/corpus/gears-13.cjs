const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const gears = input.slice(0, 4).map((line) => line.trim().split("").map(Number));
const K = +input[4];

function rotate(gear, dir) {
  if (dir === 1) {
    gear.unshift(gear.pop());
  } else {
    gear.push(gear.shift());
  }
}

for (let i = 0; i < K; i++) {
  const [num, dir] = input[5 + i].trim().split(" ");
  const plan = new Map([[num - 1, dir]]);

  let now = dir;
  for (let g = num - 1; g > 0; g--) {
    if (gears[g][6] === gears[g - 1][2]) break;
    now = -now;
    plan.set(g - 1, now);
  }
  for (let g = num - 1; g < 3; g++) {
    if (gears[g][2] === gears[g + 1][6]) break;
    now = -now;
    plan.set(g + 1, now);
  }

  plan.forEach((way, g) => rotate(gears[g], way));
}

console.log(gears.reduce((score, gear, g) => score + gear[0] * 2 ** g, 0));
