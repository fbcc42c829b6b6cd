// Large inputs that keep the machine busy, for the benchmarks and the tests.

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/** Every contact differs before every command, so each chain spans the train. */
export function busyGears(gears: number, commands: number): string {
  const train = lines(gears, (gear) => (gear % 2 ? "01010101" : "10101010"));
  return `${gears}\n${train}${commands}\n${lines(commands, (index) => `${1 + ((index * 7919 + 40) % gears)} ${index % 3 ? 1 : -1}`)}`;
}

/**
 * Low and high disks alternate, too far apart to meet, and neighbours on a disk differ. So nothing
 * is erased, and every command goes on to take the average and change every number.
 */
export function busyDisks(disks: number, positions: number, commands: number): string {
  const greatest = commands > 50 ? 10_000 : 1_000;
  const value = (disk: number, position: number): number => {
    const step = 1 + (position % 2) + 2 * ((position * 37 + disk * 11) % (greatest / 8));
    return disk % 2 ? greatest - step : step;
  };
  const board = lines(disks, (disk) =>
    Array.from({ length: positions }, (_, position) => value(disk, position)).join(" "),
  );
  return `${disks} ${positions} ${commands}\n${board}${lines(commands, (index) => `2 ${index % 2} ${1 + ((index * 7 + 11) % (positions - 1))}`)}`;
}
