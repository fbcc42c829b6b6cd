#include <iostream>
using namespace std;
struct queue {
    int cells[4], count = 0;
    void push(int value) { cells[count++] = value; }
};
template <class T> struct deque { T front; };
int main() {
    queue waiting;
    deque<int> ring{2};
    waiting.push(5);
    cout << waiting.cells[0] << ring.front << '\n';
}
