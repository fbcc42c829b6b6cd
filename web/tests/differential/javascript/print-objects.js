class Gear {
  #hidden = 1;
  constructor(teeth) { this.teeth = teeth; this.left = this; }
}
console.log(new Gear([1]), Gear, function turn() {}, Symbol("s"), Object.create(null), [undefined, null], new Date(0));
