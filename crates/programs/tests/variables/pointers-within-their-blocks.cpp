//~ problem gears; try; verdict wrong-answer
#include <cstdio>
struct Base { int id = 1; virtual ~Base() {} };
struct Large : Base { int more[8]; };
int main(int, char **argv) {
  Base *base = new Large; volatile int *pair = new int[2]{4, 5}, *second = pair + 1; FILE *out = stdout; void *raw = out;
  fprintf(out, "99"); //~ leaves {base={"id":1} pair=[4,5]}
}
