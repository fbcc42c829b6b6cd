//~ like web/tests/solutions/styles/disks-local.cpp
//~ change same = b[i][j] => same = b[j][j]
//~ problem disks; verdict wrong-answer; fault erase; no fault turn
