#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int main() {
    vector<string> train;  //: read
    char word[16];
    while (train.size() < 4 && scanf("%s", word)) train.push_back(word);
    int k, at, d;
    scanf("%d", &k);
    while (k-- && scanf("%d %d", &at, &d)) {  //: turn
        int low = at - 1, high = at - 1;
        while (low > 0 && train[low - 1][2] != train[low][6]) low--;
        while (high < 3 && train[high][2] != train[high + 1][6]) high++;
        for (int i = low; i <= high; i++) {
            bool clockwise = ((i + at) % 2 == 1) == (d == 1);
            int cut = clockwise ? 7 : 1;
            train[i] = train[i].substr(cut) + train[i].substr(0, cut);
        }
    }
    int score = 0;  //: answer
    for (int i = 3; i >= 0; i--) score = score * 2 + (train[i][0] - '0');
    printf("%d\n", score);
}
