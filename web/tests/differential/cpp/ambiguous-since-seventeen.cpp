// prints: 4
#include <iostream>
using namespace std;
int size; // blocker: ambiguous-name
int main() {
    size = 4;
    cout << size << '\n';
}
