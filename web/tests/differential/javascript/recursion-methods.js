class Base { start() { return 0; } }
class Chain extends Base {
  #calls = Number("0");
  constructor() { super(); }
  start() { return super.start(); }
  #step(n) { this.#calls++; return this.size(n - 1); }
  size(n) { return n ? 1 + this.#step(n) : this.start(); }
  get calls() { return this.#calls; }
}
const memo = (f) => function (...values) { return f.apply(this, values); };
const count = memo((n) => ({ value: n && 1 + count.call(null, n - 1).value }));
const chain = new Chain();
console.log(chain.size(30000), chain.calls, count(20000));
