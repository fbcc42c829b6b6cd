//~ problem gears; hasty; try; verdict time-limit
int main() {
    for (;;); //~ line
}
