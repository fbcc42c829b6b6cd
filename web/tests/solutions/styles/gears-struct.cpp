#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
struct Wheel {
    char poles[9];
    int top;
} wheels[4];
char pole(int w, int index) {  //: turn
    return wheels[w].poles[(wheels[w].top + index) % 8];
}
void drive(int w, int d, bool left, bool right) {
    if (left && w > 0 && pole(w, 6) != pole(w - 1, 2)) drive(w - 1, -d, true, false);
    if (right && w < 3 && pole(w, 2) != pole(w + 1, 6)) drive(w + 1, -d, false, true);
    wheels[w].top = (wheels[w].top - d + 8) % 8;
}
int main() {
    for (auto &wheel : wheels) scanf("%s", wheel.poles);  //: read
    int k, w, d, score = 0;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) {  //: turn
        scanf("%d %d", &w, &d);
        drive(w - 1, d, true, true);
    }
    for (int i = 0; i < 4; i++)  //: answer
        if (pole(i, 0) == '1') score += 1 << i;
    printf("%d\n", score);
}
