//~ like web/tests/solutions/disks.cjs
//~ problem disks; verdict passed; no finding
