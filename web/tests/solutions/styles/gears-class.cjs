class Gear {
  constructor(text) {
    this.poles = text; //: read
    this.top = 0; //: turn
  }
  pole(index) {
    return this.poles[(this.top + index) % 8];
  }
  turn(way) {
    this.top = (this.top + 8 - way) % 8;
  }
}
function drive(gears, at, way, from) {
  if (from <= at && at < 3 && gears[at].pole(2) !== gears[at + 1].pole(6)) drive(gears, at + 1, -way, at);
  if (from >= at && at > 0 && gears[at].pole(6) !== gears[at - 1].pole(2)) drive(gears, at - 1, -way, at);
  gears[at].turn(way);
}
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/); //: read
const train = words.splice(0, 4).map((text) => new Gear(text));
for (let left = Number(words.shift()); left > 0; left--) {
  const at = Number(words.shift()) - 1; //: turn
  drive(train, at, Number(words.shift()), at);
}
let score = 0; //: answer
for (let i = 0; i < 4; i++) {
  if (train[i].pole(0) === "1") score += 1 << i;
}
console.log(score);
