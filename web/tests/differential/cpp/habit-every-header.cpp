#include <algorithm>
#include <cfenv>
#include <chrono>
#include <clocale>
#include <complex>
#include <csignal>
#include <cstdbool>
#include <cwchar>
#include <iostream>
#include <limits.h>
#include <memory.h>
#include <mutex>
#include <random>
#include <regex>
#include <stdbool.h>
#include <thread>
using namespace std;
int map[2][2], queue[2], y2;
int main() { cout << map[0][0] + queue[1] + y2 << '\n'; }
