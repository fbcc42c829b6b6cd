#include <cstdio>
using namespace std;
int map[2][2], queue[2], stack = 1, y1 = 2, time = 3, index = 4, left = 5, count = 6, round = 7;
int main() { printf("%d\n", map[1][1] + queue[0] + stack + y1 + time + index + left + count + round); }
