#include <iostream>
using namespace std;
int main() {
    cout << pow(2, 3); // error
}
