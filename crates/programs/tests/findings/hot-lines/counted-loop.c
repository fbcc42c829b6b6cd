//~ problem gears; hasty; try; verdict time-limit; no finding endless-loop; no line
int main() {
    long long total = 0, end = 1LL << 40;
    for (long long i = 0; i < end; i++) {
        total += i; //~ hot
    }
    return total == 1;
}
