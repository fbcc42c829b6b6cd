#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int LIM = 52;
int R, C, Q;
int won[LIM][LIM];
bool chk[LIM][LIM];
int mr[4] = {1, -1, 0, 0};
int mc[4] = {0, 0, 1, -1};

struct P {
	int r, c;
};

void dolligi(int r, int d, int k) {
	int buf[LIM * 2];
	for (int c = 0; c < C; c++) buf[c] = buf[c + C] = won[r][c];
	int from = (d == 0) ? C - k : k;
	for (int c = 0; c < C; c++) won[r][c] = buf[from + c];
}

bool jiugi(P s) {
	int num = won[s.r][s.c];
	int popped = 0;
	queue<P> q;
	q.push(s);
	chk[s.r][s.c] = true;
	while (q.size()) {
		P p = q.front();
		q.pop();
		popped++;
		won[p.r][p.c] = 0;
		for (int i = 0; i < 4; i++) {
			P np = {p.r + mr[i], (p.c + mc[i] + C) % C};
			if (chk[np.r][np.c] || won[np.r][np.c] != num) continue;
			chk[np.r][np.c] = true;
			q.push(np);
		}
	}
	if (popped == 1) won[s.r][s.c] = num;
	return popped > 1;
}

void pyeonggyun() {
	double total = 0, many = 0;
	for (int r = 1; r <= R; r++)
		for (int c = 0; c < C; c++)
			if (won[r][c]) total += won[r][c], many += 1;
	for (int r = 1; r <= R; r++) {
		for (int c = 0; c < C; c++) {
			if (!won[r][c]) continue;
			if (won[r][c] > total / many)
				won[r][c] -= 1;
			else
				won[r][c] += 1;
		}
	}
}

int main() {
	cin >> R >> C >> Q;
	for (int r = 1; r <= R; r++)
		for (int c = 0; c < C; c++) cin >> won[r][c];

	while (Q--) {
		int x, d, k;
		cin >> x >> d >> k;
		for (int r = x; r <= R; r += x) dolligi(r, d, k);

		memset(chk, 0, LIM);
		int groups = 0;
		for (int r = 1; r <= R; r++)
			for (int c = 0; c < C; c++)
				if (won[r][c] && !chk[r][c]) groups += jiugi({r, c});
		if (groups == 0) pyeonggyun();
	}

	int dap = 0;
	for (int r = 1; r <= R; r++)
		for (int c = 0; c < C; c++) dap += won[r][c];
	cout << dap << "\n";
	return 0;
}
