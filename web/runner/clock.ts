// Time as the runtimes count it, and the speed of the device. `crates/core/src/runner/clock.rs` sets the limits.

/** A running program looks at the clock many times a second, so a longer gap is the device asleep. */
const LONGEST_GAP_MILLISECONDS = 1_000;
/** What the reference machine does when idle. `scripts/bench slowdown` prints a machine's pace against it. */
const REFERENCE_ROUNDS_PER_MILLISECOND = 120;
const SIDE = 50;

// Taken now, since a solution may replace it.
const realTime = performance.now.bind(performance);
let lastLook = realTime();
let awake = 0;

/** In milliseconds, leaving out time asleep. */
export function now(): number {
  const time = realTime();
  awake += Math.min(time - lastLook, LONGEST_GAP_MILLISECONDS);
  lastLook = time;
  return awake;
}

/** Work like a solution's: each cell of a board is compared with a neighbour, and changed. */
function sweep(board: Int32Array): void {
  for (let cell = 0; cell < board.length; cell++) {
    const value = board[cell] ?? 0;
    const neighbour = board[(cell + SIDE + 1) % board.length] ?? 0;
    board[cell] = value === neighbour ? cell : (value * 31 + neighbour) % 1000;
  }
}

/** How many times as long as on the reference machine work takes just now, measured for about `milliseconds`. */
export function measurePace(milliseconds: number): number {
  const board = new Int32Array(SIDE * SIDE);
  const start = now();
  let rounds = 0;
  do {
    sweep(board);
    rounds++;
  } while (now() - start < milliseconds);
  return (REFERENCE_ROUNDS_PER_MILLISECOND * (now() - start)) / rounds;
}
