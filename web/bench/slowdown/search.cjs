const SIDE = 50;
const DI = [0, 1, 0, -1];
const DJ = [1, 0, -1, 0];

/** @param {number[][]} board */
function search(board) {
  const seen = board.map((row) => row.map(() => false));
  const queue = [{ i: 0, j: 0 }];
  let total = 0;
  for (let cell = queue.shift(); cell; cell = queue.shift()) {
    for (let d = 0; d < 4; d++) {
      const a = cell.i + DI[d];
      const b = (cell.j + DJ[d] + SIDE) % SIDE;
      if (a < 0 || a >= SIDE || seen[a][b]) continue;
      seen[a][b] = true;
      total += board[a][b];
      queue.push({ i: a, j: b });
    }
  }
  return total;
}

const board = Array.from({ length: SIDE }, (_, i) => Array.from({ length: SIDE }, (_, j) => (i * 7 + j) % 9));
let sum = 0;
for (let rounds = Number(require("node:fs").readFileSync(0, "utf8")); rounds > 0; rounds--) sum += search(board) % 10;
console.log(sum);
