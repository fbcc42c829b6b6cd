//~ like web/tests/solutions/disks.c
//~ problem disks; verdict passed; no finding
