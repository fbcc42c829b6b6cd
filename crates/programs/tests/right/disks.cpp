//~ like web/tests/solutions/disks.cpp
//~ problem disks; verdict passed; no finding
