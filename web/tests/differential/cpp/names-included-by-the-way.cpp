#include <iostream>
using namespace std;
int main() {
    string gear = "10";
    swap(gear[0], gear[1]);
    pair<int, int> place = make_pair(abs(-1), max(1, 2));
    printf("%s %d %d %d\n", gear.c_str(), place.first, place.second, isdigit('1') != 0);
    exit(0);
}
