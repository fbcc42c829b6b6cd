function turn() {
  return gears[0]; // error
}
turn();
const gears = [];
