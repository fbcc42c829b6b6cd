//~ problem disks; try; verdict passed; board-right
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number).values();
const next = () => words.next().value;
const [n, m, t] = [next(), next(), next()];
const board = Array.from({ length: n }, () => Array.from({ length: m }, next));
const down = [0, 0, 1, -1];
const along = [1, -1, 0, 0];
let erased = false;

function turn(row, by) {
  const moved = [];
  for (let j = 0; j < m; j++) {
    moved[(j + by) % m] = board[row][j];
  }
  board[row] = moved;
}

function erase() {
  const hits = [];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      if (board[i][j] === 0) continue;
      for (let s = 0; s < down.length; s++) {
        const a = i + down[s];
        let b = j + along[s];
        if (b < 0) b = m - 1;
        if (b === m) b = 0;
        if (a < 0 || a >= n) continue;
        if (board[a][b] === board[i][j]) {
          hits.push([i, j]);
        }
      }
    }
  }
  for (const [i, j] of hits) {
    board[i][j] = 0;
    erased = true;
  }
}

function level() {
  let sum = 0;
  let count = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      sum += board[i][j];
      if (board[i][j] > 0) count++;
    }
  }
  const mean = sum / count;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < m; c++) {
      if (board[r][c] === 0) continue;
      if (board[r][c] > mean) {
        board[r][c]--;
      } else if (board[r][c] < mean) {
        board[r][c]++;
      }
    }
  }
}

for (let command = 0; command < t; command++) {
  const [x, d, k] = [next(), next(), next()];
  for (let disk = x; disk <= n; disk += x) {
    turn(disk - 1, d === 0 ? k : m - k);
  }
  erased = false; // for this command
  erase();
  if (!erased) level();
}
let total = 0;
for (let p = 0; p < n; p++) {
  for (let q = 0; q < m; q++) {
    total += board[p][q];
  }
}
console.log(total);
