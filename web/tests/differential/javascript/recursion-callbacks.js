const seen = Array.from({ length: 70 }, () => Array(70).fill(false));
function fill(x, y) {
  seen[x][y] = true;
  let count = 1;
  [[0, 1], [0, -1], [1, 0], [-1, 0]].forEach(([dx, dy]) => {
    if (seen[x + dx]?.[y + dy] === false) count += fill(x + dx, y + dy);
  });
  return count;
}
const reaches = (n) => n === 0 || [n - 1].some((m) => [m].every(reaches));
const depth = (n) => n && [n - 1].map(depth).reduce((sum, m) => sum + m, 1);
console.log(fill(0, 0), reaches(9000), depth(9000), [3, 1, 2].sort((a, b) => a - b).filter((n) => n > 1));
