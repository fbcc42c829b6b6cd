#include <iostream>
#include <list>
#include <string>
using namespace std;

list<char> saw[6];

char nth(int no, int idx)
{
	return *next(saw[no].begin(), idx);
}

void dump()
{
	for (int no = 1; no <= 4; no++)
		cout << string(saw[no].begin(), saw[no].end()) << endl;
}

// side: -1 왼쪽으로만, 1 오른쪽으로만, 0 양쪽
void work(int no, bool clockwise, int side)
{
	bool goLeft = side <= 0 && no > 1 && nth(no, 6) != nth(no - 1, 2);
	bool goRight = side >= 0 && no < 4 && nth(no, 2) != nth(no + 1, 6);

	list<char>& me = saw[no];
	if (clockwise) me.splice(me.begin(), me, prev(me.end()));
	else me.splice(me.end(), me, me.begin());

	if (goLeft) work(no - 1, !clockwise, -1);
	if (goRight) work(no + 1, !clockwise, 1);
}

int main()
{
	for (int no = 1; no <= 4; no++)
	{
		string word;
		cin >> word;
		saw[no].assign(word.begin(), word.end());
	}
	int times;
	cin >> times;
	while (times--)
	{
		int no, way;
		cin >> no >> way;
		work(no, way == 1, 0);
		//dump();
	}
	int point = 0;
	for (int no = 4; no >= 1; no--)
		point = point * 2 + (saw[no].front() == '1');
	cout << point;
	return 0;
}
