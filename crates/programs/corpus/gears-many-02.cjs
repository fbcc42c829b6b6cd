const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const input = [];

rl.on("line", (line) => input.push(line.trim())).on("close", () => {
  let cursor = 0;
  const count = Number(input[cursor++]);
  const wheels = [];
  while (wheels.length < count) wheels.push([...input[cursor++]]);

  let orders = Number(input[cursor++]);
  while (orders--) {
    const [no, way] = input[cursor++].split(" ").map(Number);
    // 돌리기 전에 맞닿은 곳을 전부 비교해 둔다
    const differs = wheels.slice(1).map((wheel, i) => wheels[i][2] !== wheel[6]);
    const stack = [{ at: no - 1, way, from: -1 }];
    while (stack.length > 0) {
      const job = stack.pop();
      const wheel = wheels[job.at];
      if (job.way === 1) wheel.unshift(wheel.pop());
      else wheel.push(wheel.shift());

      for (const at of [job.at - 1, job.at + 1]) {
        if (at !== job.from && differs[Math.min(at, job.at)]) {
          stack.push({ at, way: -job.way, from: job.at });
        }
      }
    }
  }
  console.log(wheels.filter((wheel) => wheel[0] === "1").length);
});
