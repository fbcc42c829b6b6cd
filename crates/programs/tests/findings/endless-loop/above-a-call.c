//~ problem gears; hasty; try; verdict time-limit
int gear[8];

void turn(void) {
    int i = 0;
    while (i < 70) {
        gear[i % 8] = gear[(i + 1) % 8];
        i++;
    }
}

int main() {
    for (int command = 0; command < 3; command++) {
        for (;;) { //~ line
            int i = 0;
            while (i < 50) {
                turn();
                i++;
            }
            if (gear[0] == 1) break;
        }
    }
}
