const reader = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

function solve([[n, m], ...rest]) {
  let board = rest.slice(0, n);
  for (const [x, d, k] of rest.slice(n)) {
    const shift = d === 0 ? m - k : k;
    const turned = board.map((row, i) => ((i + 1) % x ? row : [...row.slice(shift), ...row.slice(0, shift)]));
    const beside = (i, j) => [
      turned[i][(j + 1) % m],
      turned[i][(j + m - 1) % m],
      turned[i + 1]?.[j],
      turned[i - 1]?.[j],
    ];
    board = turned.map((row, i) => row.map((value, j) => (beside(i, j).includes(value) ? 0 : value)));
    const left = board.flat().filter(Boolean);
    if (left.length === turned.flat().filter(Boolean).length) {
      const average = left.reduce((sum, value) => sum + value, 0) / left.length;
      board = board.map((row) => row.map((value) => value && value + Math.sign(average - value)));
    }
  }
  return board.flat().reduce((sum, value) => sum + value, 0);
}

reader.on("line", (line) => lines.push(line.split(" ").map(Number)));
reader.on("close", () => {
  process.stdout.write(`${solve(lines)}\n`);
  process.exit();
});
