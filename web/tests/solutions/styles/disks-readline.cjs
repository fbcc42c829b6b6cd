const rows = [];
function clear(disks, r, c, value) {
  const [height, width] = [disks.length, disks[0].length]; //: erase
  const around = [
    [r, (c + 1) % width],
    [r, (c + width - 1) % width],
    [r - 1, c],
    [r + 1, c],
  ];
  let found = false;
  for (const [nr, nc] of around) {
    if (nr < 0 || nr >= height || disks[nr][nc] !== value) continue;
    disks[r][c] = null;
    disks[nr][nc] = null;
    clear(disks, nr, nc, value);
    found = true;
  }
  return found;
}
function solve() {
  const [n, m] = rows[0]; //: read
  const disks = rows.slice(1, n + 1).map((row) => [...row]);
  for (const [x, d, k] of rows.slice(n + 1)) {
    const cut = d === 1 ? k : m - k; //: turn
    for (let r = x; r <= n; r += x) {
      disks[r - 1].push(...disks[r - 1].splice(0, cut));
    }
    let erased = false; //: erase
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < m; c++) {
        if (disks[r][c] !== null && clear(disks, r, c, disks[r][c])) erased = true;
      }
    }
    const left = disks.flat().filter((value) => value !== null); //: average
    const mean = left.reduce((sum, value) => sum + value, 0) / left.length;
    for (let r = 0; r < n && !erased; r++) {
      for (let c = 0; c < m; c++) {
        if (disks[r][c] !== null) disks[r][c] += Math.sign(mean - disks[r][c]);
      }
    }
  }
  console.log(disks.flat().reduce((sum, value) => sum + value, 0)); //: answer
}
const reader = require("node:readline").createInterface({ input: process.stdin }); //: read
reader.on("line", (line) => rows.push(line.split(" ").map(Number))).on("close", solve);
