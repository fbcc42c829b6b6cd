#include <stdio.h>

struct gear {
	unsigned bits; /* 비트 i = 12시에서 시계방향으로 i번째 톱니 */
	int move;
} g[4];

int bit(int no, int i)
{
	return (g[no].bits >> i) & 1;
}

void apply(struct gear *p)
{
	if (p->move == 1)
		p->bits = ((p->bits << 1) | (p->bits >> 7)) & 0xff;
	if (p->move == -1)
		p->bits = p->bits >> 1;
	p->move = 0;
}

int main()
{
	int i, j, digit, count, no, ans = 0;

	for (i = 0; i < 4; i++) {
		for (j = 0; j < 8; j++) {
			scanf("%1d", &digit);
			g[i].bits |= digit << j;
		}
	}

	for (scanf("%d", &count); count > 0; count--) {
		scanf("%d", &no);
		scanf("%d", &g[no - 1].move);

		for (i = no; i < 4; i++) {
			int mine = bit(i, 6);
			int other = bit(i - 1, 2);
			g[i].move = mine == other ? 0 : -g[i - 1].move;
		}
		for (i = no - 2; i >= 0; i--) {
			int mine = bit(i, 6);
			int other = bit(i + 1, 2);
			g[i].move = mine == other ? 0 : -g[i + 1].move;
		}
		for (i = 0; i < 4; i++)
			apply(&g[i]);
	}

	for (i = 0; i < 4; i++)
		ans += bit(i, 0) << i;
	printf("score : ");
	printf("%d\n", ans);
	return 0;
}
