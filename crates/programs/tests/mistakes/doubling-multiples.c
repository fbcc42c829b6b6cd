//~ like web/tests/solutions/disks.c
//~ change i += x => i *= 2
//~ problem disks; verdict wrong-answer; mistake doubling-multiples; example turn
