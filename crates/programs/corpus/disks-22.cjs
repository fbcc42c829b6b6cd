const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [[N, M], ...rest] = lines.map((line) => line.trim().split(" ").map(Number));

const spin = (board, [x, d, k]) =>
  board.map((ring, i) => {
    if ((i + 1) % x !== 0) return ring;
    const cut = d === 0 ? M - k : k;
    return [...ring.slice(cut), ...ring.slice(0, cut)];
  });

const hasTwin = (board, i, j) =>
  board[i][j] !== null &&
  [board[i][(j + 1) % M], board[i][(j + M - 1) % M], board[i - 1]?.[j], board[i + 1]?.[j]].includes(board[i][j]);

const numbers = (board) => board.flat().filter((v) => v !== null);
const sum = (list) => list.reduce((a, b) => a + b, 0);

let board = rest.slice(0, N);
for (const order of rest.slice(N)) {
  const turned = spin(board, order);
  board = turned.map((ring, i) => ring.map((v, j) => (hasTwin(turned, i, j) ? null : v)));

  const left = numbers(board);
  if (left.length === numbers(turned).length) {
    const mean = sum(left) / left.length;
    board = board.map((ring) => ring.map((v) => (v === null ? null : v + Math.sign(mean - v))));
  }
}
console.log(sum(numbers(board)));
