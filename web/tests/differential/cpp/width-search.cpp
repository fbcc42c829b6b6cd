#include <iostream>
#include <string>
using namespace std;
int main() {
    string gear = "0000";
    size_t at = gear.find('1');
    int narrow = gear.find('1');
    cout << (at == string::npos) << narrow << (gear.find('1') == -1) << '\n';
}
