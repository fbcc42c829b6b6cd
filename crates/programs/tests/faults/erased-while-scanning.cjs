//~ problem disks; verdict wrong-answer
//~ like crates/programs/tests/faults/disks.cjs
//~ change hits.push([i, j]); => board[i][j] = board[a][b] = 0; erased = true; break;
//~ claim leaves-part-of-group
//~ reason erases-early @ break;
//~ stage-right turn; no fault average
