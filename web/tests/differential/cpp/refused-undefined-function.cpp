void turn(int gear); // error
int main() { turn(1); }
