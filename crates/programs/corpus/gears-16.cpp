#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

class Machine {
public:
    void read() {
        for (string& s : gear) cin >> s;
    }

    void command(int idx, int dir) {
        pass(idx, idx - 1, -dir);
        pass(idx, idx + 1, -dir);
        turn(idx, dir);
    }

    int score() const {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += gear[i].front() == '1' ? 0 : 1 << i;
        }
        return sum;
    }

private:
    string gear[4];

    void turn(int idx, int dir) {
        string& s = gear[idx];
        rotate(s.begin(), s.begin() + (dir == 1 ? 7 : 1), s.end());
    }

    // from 톱니가 to 톱니를 dir 방향으로 돌리려 한다
    void pass(int from, int to, int dir) {
        if (to < 0 || to >= 4) return;
        int l = min(from, to);
        if (gear[l][2] == gear[l + 1][6]) return;
        turn(to, dir);
        pass(to, to + (to - from), -dir);
    }
};

int main() {
    Machine machine;
    machine.read();
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int no, dir;
        cin >> no >> dir;
        machine.command(no - 1, dir);
    }
    cout << machine.score() << "\n";
    return 0;
}
