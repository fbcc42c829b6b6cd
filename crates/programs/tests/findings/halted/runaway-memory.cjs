//~ problem gears; try; verdict runtime-error
const a = [];
while (true) a.push(new Uint8Array(2e7));
