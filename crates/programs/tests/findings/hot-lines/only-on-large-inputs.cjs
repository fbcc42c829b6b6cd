//~ like web/tests/solutions/disks.cjs
//~ change     const shift =>     let spent = 0;↵    while (n * m === 2500 && spent < 1e11) {↵      spent += 1;↵    }↵    const shift
//~ problem disks; hasty; verdict time-limit; counterexample large; no finding endless-loop
//~ hot @ spent += 1
