//~ problem gears; try; verdict wrong-answer
#include <cstdio>
int main() {
  int a = 1;
  { int a = 2, b = 5; //~ leaves {a=2 b=5}
    a += b; } //~ leaves {a=1}
  switch (a) { case 0: int c; break;
    case 1: c = 9; //~ leaves {a=1 c=9}
      a += c; } //~ leaves {a=10}
  printf("%d0", a);
}
