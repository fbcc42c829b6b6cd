const fs = require('fs');
const tokens = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m, t] = tokens.splice(0, 3);
const circles = [];
for (let i = 0; i < n; i++) circles.push(tokens.splice(0, m));

function rotate(x, d, k) {
  for (let i = x - 1; i < n; i += x) {
    if (d === 0) circles[i].unshift(...circles[i].splice(m - k));
    else circles[i].push(...circles[i].splice(0, k));
  }
}

function removeSame() {
  const mark = new Array(n).fill(new Array(m).fill(false));
  let found = false;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      if (circles[i][j] === 0) continue;
      const prev = j === 0 ? m - 1 : j - 1;
      if (circles[i][j] === circles[i][prev]) {
        mark[i][j] = mark[i][prev] = found = true;
      }
      if (i > 0 && circles[i][j] === circles[i - 1][j]) {
        mark[i][j] = mark[i - 1][j] = found = true;
      }
    }
  }
  mark.forEach((row, i) => {
    row.forEach((on, j) => {
      if (on) circles[i][j] = 0;
    });
  });
  return found;
}

function getTotal() {
  let total = 0;
  for (const circle of circles) for (const v of circle) total += v;
  return total;
}

function balance() {
  const count = circles.flat().filter(Boolean).length;
  const avg = Math.round(getTotal() / count);
  for (const circle of circles) {
    for (let j = 0; j < m; j++) {
      if (circle[j] === 0) continue;
      if (circle[j] > avg) circle[j] -= 1;
      else if (circle[j] < avg) circle[j] += 1;
    }
  }
}

for (let i = 0; i < t; i++) {
  rotate(...tokens.splice(0, 3));
  if (!removeSame()) balance();
}
console.log(getTotal());
