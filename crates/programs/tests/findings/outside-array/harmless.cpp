//~ problem gears; try; verdict passed; no blocker; outside-array 8 @ volatile
//~ like web/tests/solutions/gears.cpp
//~ change     int cases; =>     int cases, past = 8;↵    volatile int unused = gear[0][past];
