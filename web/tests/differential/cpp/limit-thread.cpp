// flags: -pthread
// limit: threads
#include <iostream>
#include <thread>
int main() { std::thread([] { std::cout << 7 << '\n'; }).join(); }
