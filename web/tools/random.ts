// Seeded random inputs that owe nothing to the core's own generators.

/** Gives numbers from 0 up to a bound. */
type Random = (bound: number) => number;

export function seeded(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function joined(count: number, item: () => string | number, separator: string): string {
  return Array.from({ length: count }, item).join(separator);
}

/** Spread evenly over the orders of magnitude. */
function spread(least: number, most: number, random: Random): number {
  return Math.floor(least * ((most + 1) / least) ** (random(1000) / 1000));
}

function gears(random: Random): string {
  const count = spread(1, 100, random);
  const train = joined(4, () => joined(8, () => random(2), ""), "\n");
  const commands = joined(count, () => `${1 + random(4)} ${random(2) * 2 - 1}`, "\n");
  return `${train}\n${count}\n${commands}\n`;
}

function disks(random: Random): string {
  const rows = spread(2, 50, random);
  const columns = spread(2, 50, random);
  const count = spread(1, 50, random);
  const greatest = spread(1, 1000, random);
  const commands = joined(count, () => `${2 + random(rows - 1)} ${random(2)} ${1 + random(columns - 1)}`, "\n");
  const board = joined(rows, () => joined(columns, () => 1 + random(greatest), " "), "\n");
  return `${rows} ${columns} ${count}\n${board}\n${commands}\n`;
}

/** A legal input of `gears` or `disks`. */
export function randomInput(problem: string, random: Random): string {
  return problem === "gears" ? gears(random) : disks(random);
}
