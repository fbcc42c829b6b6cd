const input = require("node:fs").readFileSync(0, "utf8").trim().split("\n"); //: read
const [N, M] = input[0].split(" ").map(Number);
let plate = input.slice(1, N + 1).map((line) => line.split(" ").map(Number));
for (const line of input.slice(N + 1)) {
  const [x, d, k] = line.split(" ").map(Number); //: turn
  for (let y = 0; y < N; y++) {
    if ((y + 1) % x !== 0) continue;
    const old = [...plate[y]];
    for (let j = 0; j < M; j++) {
      plate[y][(j + (d === 0 ? k : M - k)) % M] = old[j];
    }
  }
  const next = plate.map((row) => [...row]); //: erase
  let [changed, total, count] = [false, 0, 0];
  for (let y = 0; y < N; y++) {
    for (let j = 0; j < M; j++) {
      const value = plate[y][j];
      if (value === 0) continue;
      total += value; //: average
      count += 1;
      const beside = plate[y][(j + 1) % M] === value || plate[y][(j + M - 1) % M] === value; //: erase
      const across = (y > 0 && plate[y - 1][j] === value) || (y < N - 1 && plate[y + 1][j] === value);
      if (beside || across) {
        next[y][j] = 0;
        changed = true;
      }
    }
  }
  plate = next;
  if (changed) continue; //: average
  for (let y = 0; y < N; y++) {
    for (let j = 0; j < M; j++) {
      if (plate[y][j] * count > total) plate[y][j] -= 1;
      else if (plate[y][j] !== 0 && plate[y][j] * count < total) plate[y][j] += 1;
    }
  }
}
console.log(plate.flat().reduce((sum, value) => sum + value, 0)); //: answer
