#include <cstdio>
#include <vector>
using namespace std;

struct Job {
    int gear, dir;
};

int T, K;
int pole[1002][8];
int up[1002];

inline int look(int g, int offset) { return pole[g][(up[g] + offset) % 8]; }

int main() {
    scanf("%d", &T);
    for (int g = 1; g <= T; g++) {
        char word[16];
        scanf("%s", word);
        for (int i = 0; i < 8; i++) pole[g][i] = word[i] == '1';
    }

    scanf("%d", &K);
    while (K--) {
        int start, dir;
        scanf("%d %d", &start, &dir);
        vector<Job> jobs;
        for (int g = start - 1, w = -dir; g >= 1; g--, w = -w) {
            if (look(g, 2) == look(g + 1, 6)) break;
            jobs.push_back({g, w});
        }
        for (int g = start + 1, w = -dir; g <= T; g++, w = -w) {
            if (look(g, 6) == look(g - 1, 2)) break;
            jobs.push_back({g, w});
        }
        for (Job j : jobs) up[j.gear] = (up[j.gear] + 8 - j.dir) % 8;
    }

    int south = 0;
    for (int g = 1; g < T; g++) south += look(g, 0);
    printf("%d\n", south);
}
