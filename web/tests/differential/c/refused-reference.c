void turn(int &gear) { gear++; } // error
int main(void) { return 0; }
