#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int gear[5][8], way[5];
void spin(int g, int d) {  //: turn
    if (d == 1) {
        int last = gear[g][7];
        for (int i = 7; i > 0; i--) gear[g][i] = gear[g][i - 1];
        gear[g][0] = last;
    } else if (d == -1) {
        int first = gear[g][0];
        for (int i = 0; i < 7; i++) gear[g][i] = gear[g][i + 1];
        gear[g][7] = first;
    }
}
int main() {
    for (int g = 1; g <= 4; g++)  //: read
        for (int i = 0; i < 8; i++) scanf("%1d", &gear[g][i]);
    int k, at, d;
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &at, &d);  //: turn
        for (int g = 1; g <= 4; g++) way[g] = 0;
        way[at] = d;
        for (int g = at; g < 4; g++)
            if (gear[g][2] != gear[g + 1][6]) way[g + 1] = -way[g];
        for (int g = at; g > 1; g--)
            if (gear[g][6] != gear[g - 1][2]) way[g - 1] = -way[g];
        for (int g = 1; g <= 4; g++) spin(g, way[g]);
    }
    printf("%d\n", gear[1][0] + gear[2][0] * 2 + gear[3][0] * 4 + gear[4][0] * 8);  //: answer
}
