#include <deque>
#include <iostream>
using namespace std;

deque<int> magnet[4];
int score;

void step(int i, int dir)
{
	int moving = dir == 1 ? magnet[i].back() : magnet[i].front();
	if (dir == 1) {
		magnet[i].pop_back();
		magnet[i].push_front(moving);
	}
	else {
		magnet[i].pop_front();
		magnet[i].push_back(moving);
	}
}

void chain(int i, int dir, int came)
{
	bool left = i > 0 && came != i - 1 && (magnet[i][6] ^ magnet[i - 1][2]);
	bool right = i < 3 && came != i + 1 && (magnet[i][2] ^ magnet[i + 1][6]);
	step(i, dir);
	if (left) {
		chain(i - 1, -dir, i);
	}
	else if (right) {
		chain(i + 1, -dir, i);
	}
}

int main(int argc, char** argv)
{
	int cases;
	cin >> cases;
	for (int tc = 1; tc <= cases; ++tc)
	{
		int K;
		cin >> K;
		for (auto& q : magnet) {
			q.resize(8);
			for (int& blade : q) cin >> blade;
		}
		while (K--) {
			int no, dir;
			cin >> no >> dir;
			chain(no - 1, dir, -1);
		}
		for (int i = 0; i < 4; i++)
			score += magnet[i][0] << i;
		cout << '#' << tc << ' ' << score << '\n';
	}
	return 0;
}
