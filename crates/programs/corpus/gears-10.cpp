#include <iostream>
using namespace std;

char t[4][9];
int how[4];

void clockwise(char* g) {
	char keep = g[7];
	for (int i = 0; i < 7; i++) {
		g[i + 1] = g[i];
	}
	g[0] = keep;
}

void counter(char* g) {
	char keep = g[0];
	for (int i = 0; i < 7; i++) {
		g[i] = g[i + 1];
	}
	g[7] = keep;
}

void decide(int me, int way) {
	if (how[me] != 0) return;
	how[me] = way;
	if (me != 0 && t[me - 1][2] != t[me][6]) decide(me - 1, -way);
	if (me != 3 && t[me + 1][6] != t[me][2]) decide(me + 1, -way);
}

int main() {
	cin >> t[0] >> t[1] >> t[2] >> t[3];
	int k;
	cin >> k;
	for (; k > 0; k--) {
		int a, b;
		cin >> a >> b;
		decide(a - 1, b);
		for (int i = 0; i < 4; i++) {
			if (how[i] > 0) clockwise(t[i]);
			if (how[i] < 0) counter(t[i]);
			how[i] = 0;
		}
	}
	cout << (t[0][0] - '0') + (t[1][0] - '0') * 2 + (t[2][0] - '0') * 4 + (t[3][0] - '0') * 8;
}
