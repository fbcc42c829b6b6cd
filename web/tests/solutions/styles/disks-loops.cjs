const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number); //: read
const [n, m, t] = words;
const board = [];
for (let i = 0; i < n; i++) board.push(words.slice(3 + i * m, 3 + (i + 1) * m));
for (let turn = 0; turn < t; turn++) {
  const [x, d, k] = words.slice(3 + n * m + turn * 3); //: turn
  for (let i = x - 1; i < n; i += x) {
    const cut = d === 0 ? m - k : k;
    board[i] = board[i].slice(cut).concat(board[i].slice(0, cut));
  }
  const same = []; //: erase
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      if (board[i][j] === 0) continue;
      if (board[i][j] === board[i][(j + 1) % m]) same.push([i, j], [i, (j + 1) % m]);
      if (i + 1 < n && board[i][j] === board[i + 1][j]) same.push([i, j], [i + 1, j]);
    }
  }
  for (const [i, j] of same) board[i][j] = 0;
  if (same.length > 0) continue; //: average
  let [sum, count] = [0, 0];
  for (const row of board) {
    for (const value of row) {
      sum += value;
      if (value > 0) count += 1;
    }
  }
  for (const row of board) {
    for (let j = 0; j < m; j++) {
      if (row[j] > sum / count) row[j] -= 1;
      else if (row[j] > 0 && row[j] < sum / count) row[j] += 1;
    }
  }
}
console.log(board.flat().reduce((total, value) => total + value, 0)); //: answer
