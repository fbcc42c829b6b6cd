//~ problem gears; try; verdict browser-limit; halt browser-limit exceptions
int main() { try { throw 1; } catch (int) {} }
