#include <stdio.h>
#include <string.h>

char now[4][9], old[4][9];

void turn(int g, int dir)
{
	int i;
	for (i = 0; i < 8; i++)
		now[g][i] = old[g][(i + 8 - dir) % 8];
}

int main()
{
	int k, g, dir, i, w, score = 0;

	for (i = 0; i < 4; i++)
		scanf("%8s", now[i]);
	scanf("%d", &k);

	while (k-- > 0) {
		scanf("%d %d", &g, &dir);
		g--;
		memcpy(old, now, sizeof(now)); // 돌리기 전 상태 보관
		turn(g, dir);

		i = g;
		w = dir;
		while (i < 3 && old[i][2] != old[i + 1][6])
			turn(++i, w = -w);

		i = g;
		w = dir;
		while (i > 0 && old[i][6] != old[i - 1][2])
			turn(--i, w = -w);
		/* printf("%s %s %s %s\n", now[0], now[1], now[2], now[3]); */
	}

	for (i = 0; i < 4; i++)
		if (now[i][0] == '1') score += 1 << i;
	printf("%d\n", score);
	return 0;
}
