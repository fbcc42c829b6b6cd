// input: 10101111
#include <iostream>
#include <memory>
#include <string>
using namespace std;
namespace puzzle { int turns[4]; }
enum class Way { Left = -1, Right = 1 };
class Gear {
    static int made;
    int teeth[8], top{};
    unsigned moved : 1;
public:
    explicit Gear(const string &poles);
    ~Gear() { made--; }
    int operator[](int at) const { return teeth[(top + at) % 8]; }
    Gear &turn(Way way);
    friend ostream &operator<<(ostream &out, const Gear &gear) { return out << gear[0] << made; }
};
int Gear::made = 0;
Gear::Gear(const string &poles) : moved(0) {
    for (int i{}; i < 8; i++) teeth[i] = poles[i] - '0';
    made++;
}
Gear &Gear::turn(Way way) {
    top = (top + 8 - static_cast<int>(way)) % 8;
    return *this;
}
int main() {
    string poles;
    if (cin >> poles; poles.size() == 8) {
        auto gear = make_unique<Gear>(poles);
        do gear->turn(Way::Left); while (++puzzle::turns[0] < 3);
        cout << *gear << '\n';
    }
}
