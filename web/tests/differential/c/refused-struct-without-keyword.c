struct Cell { int value; };
Cell cells[4]; // error
int main(void) { return 0; }
