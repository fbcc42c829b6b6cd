//~ problem gears; try; verdict runtime-error
int main() { for (;;) new char[50000000]; }
