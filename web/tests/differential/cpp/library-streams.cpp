// input: 2
// input: a b  c
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;
int main() {
    int count;
    string line, word;
    (cin >> count).ignore();
    getline(cin, line);
    for (istringstream words(line); words >> word;) cout << setw(count) << word;
    long double mean = 7;
    cout << ' ' << mean / 2 << ' ' << fixed << setprecision(2) << 2.0 / 3 << ' ' << to_string(1.5) << stoi("-12") << '\n';
}
