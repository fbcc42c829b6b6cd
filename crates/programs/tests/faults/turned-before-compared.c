//~ problem gears; verdict wrong-answer; stage-right read; stage-right answer
#include <stdio.h>
int teeth[5][8];

void turn(int gear, int way) {
  int old[8];
  for (int i = 0; i < 8; i++) old[i] = teeth[gear][i];
  for (int i = 0; i < 8; i++) teeth[gear][(i + way + 8) % 8] = old[i];
}

void spread(int gear, int way, int side) {
  int next = gear + side;
  if (next < 1 || next > 4) return;
  if (teeth[gear][side > 0 ? 2 : 6] != teeth[next][side > 0 ? 6 : 2]) { //~ reason reads-turned
    turn(next, -way); //~ reason turns-early; first-suspect
    spread(next, -way, side);
  }
}

int main(void) {
  int count, score = 0;
  for (int gear = 1; gear <= 4; gear++)
    for (int i = 0; i < 8; i++) scanf("%1d", &teeth[gear][i]);
  scanf("%d", &count);
  while (count--) {
    int gear, way;
    scanf("%d %d", &gear, &way);
    spread(gear, way, -1);
    spread(gear, way, 1);
    turn(gear, way);
  }
  for (int gear = 1; gear <= 4; gear++) score += teeth[gear][0] << (gear - 1);
  printf("%d\n", score);
}
