#include <iostream>
#include <set>
using namespace std;

struct Disk {
    int num[50];
    int top;
} disk[51];

int N, M, T;
bool removed;

int &cell(int i, int j) {
    return disk[i].num[(disk[i].top + j) % M];
}

void findSame() {
    set<int *> bin;
    for (int i = 1; i <= N; i++) {
        for (int j = 0; j < N; j++) {
            if (cell(i, j) == 0) continue;
            if (cell(i, j) == cell(i, j + 1)) {
                bin.insert(&cell(i, j));
                bin.insert(&cell(i, j + 1));
            }
            if (i < N && cell(i, j) == cell(i + 1, j)) {
                bin.insert(&cell(i, j));
                bin.insert(&cell(i + 1, j));
            }
        }
    }
    for (int *p : bin) {
        *p = 0;
        removed = true;
    }
}

int getSum(int &cnt) {
    int s = 0;
    cnt = 0;
    for (int i = 1; i <= N; i++) {
        for (int j = 0; j < M; j++) {
            s += cell(i, j);
            if (cell(i, j) > 0) cnt++;
        }
    }
    return s;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> M >> T;
    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++) cin >> disk[i].num[j];

    int cnt;
    for (int q = 0; q < T; q++) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int mul = 1; mul * x <= N; mul++) disk[mul * x].top += d == 1 ? k : M - k;

        findSame();
        if (removed) continue;

        double avg = getSum(cnt);
        if (cnt == 0) continue;
        avg /= cnt;
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                int &v = cell(i, j);
                if (v != 0 && v != avg) v += v < avg ? 1 : -1;
            }
        }
    }
    cout << getSum(cnt) << '\n';
}
