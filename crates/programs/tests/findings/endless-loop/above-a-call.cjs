//~ problem gears; hasty; try; verdict time-limit
function turn(gear) {
  let i = 0;
  while (i < 70) gear[i % 8] = gear[++i % 8];
}
const gear = [1, 0, 1, 0, 1, 1, 1, 1];
for (let command = 0; command < 3; command++) {
  for (let left = 1; left > 0; left++) { //~ line
    for (let i = 0; i < 50; i++) turn(gear);
  }
}
