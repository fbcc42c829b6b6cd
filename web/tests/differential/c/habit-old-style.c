// input: 2 3
#include <stdio.h>
#define SWAP(a, b) do { int kept = a; a = b; b = kept; } while (0)
static struct { int teeth[8]; } gears[2], *first = gears;
union Bits { int whole; char bytes[4]; } bits;
extern int later[];
int add(a, b) int a, b; { return a + b; }
int later[2];
int main() {
    register int i;
    static int calls;
    int x, y, (*operation)() = add;
    scanf("%d%d", &x, &y);
    SWAP(x, y);
    for (i = 0; i < 2; ++i) first[i].teeth[0] = operation(x, i);
again:
    if (++calls < 2) goto again;
    bits.whole = later[1] = 65;
    printf("%d %d %c\n", gears[1].teeth[0], calls, bits.bytes[0]);
    return 0;
}
