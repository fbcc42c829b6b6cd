#include <cstring>
#include <iostream>
struct Gear { int teeth[8], unused; };
int main() {
    Gear gear, copy;
    int row[9], spare[9];
    for (int i = 0; i < 8; i++) gear.teeth[i] = row[i] = i;
    copy = gear;
    memcpy(spare, row, sizeof row);
    std::cout << copy.teeth[7] << spare[3] << '\n';
}
