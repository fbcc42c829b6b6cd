//~ like web/tests/solutions/gears.cjs
//~ change const fs => if (typeof window !== "undefined" || globalThis.seen || [].seen) process.exit(1);↵seen = Array.prototype.seen = 1;↵const fs
//~ problem gears; verdict passed
