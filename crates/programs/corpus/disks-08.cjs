function solution(N, M, disks, commands) {
  const key = (r, c) => `${r},${c}`;

  const turn = ({ x, d, k }) => {
    for (let no = 1; no <= N; no++) {
      if (no % x) continue;
      const before = disks[no - 1];
      const offset = d ? k : M - k;
      disks[no - 1] = before.map((_, c) => before[(c + offset) % M]);
    }
  };

  const settle = () => {
    const targets = new Set();
    let sum = 0;
    let count = 0;
    for (let r = 0; r < N; r++) {
      for (let c = 0; c < M; c++) {
        const value = disks[r][c];
        if (value === "x") continue;
        sum += value;
        count++;
        if (disks[r][(c + 1) % M] === value) targets.add(key(r, c)).add(key(r, (c + 1) % M));
        if (r + 1 < N && disks[r + 1][c] === value) targets.add(key(r, c)).add(key(r + 1, c));
      }
    }
    for (const target of targets) {
      const [r, c] = target.split(",");
      disks[r][c] = "x";
    }
    if (targets.size > 0) return;
    for (const disk of disks) {
      disk.forEach((value, c) => {
        if (value > sum / count) disk[c]--;
        else if (value < sum / count) disk[c]++;
      });
    }
  };

  for (const command of commands) {
    settle();
    turn(command);
    // console.table(disks);
  }
  return disks.flat().reduce((acc, value) => (value === "x" ? acc : acc + value), 0);
}

const rows = require("fs")
  .readFileSync("/dev/stdin")
  .toString()
  .trim()
  .split("\n")
  .map((row) => row.split(" ").map((v) => +v));
const [N, M] = rows.shift();
const commands = rows.splice(N).map(([x, d, k]) => ({ x, d, k }));
console.log(solution(N, M, rows, commands));
