#include <iostream>
using namespace std;
int left[4];
int main() {
    left[0] = 1; // error
}
