//~ problem gears; try; verdict passed; blocker stray-prints @ tooth(0, j)
//~ no blocker stray-prints @ else printf
//~ like web/tests/solutions/gears.cpp
//~ change int solve() { => void print() {↵    for (int j = 0; j < 8; j++) printf("%d", tooth(0, j));↵    printf("\n");↵}↵int solve() {
//~ change         int named, =>         print();↵        int named,
