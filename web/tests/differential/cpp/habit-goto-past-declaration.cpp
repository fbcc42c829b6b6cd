#include <cstdio>
int main() {
    int turns = 0;
    if (turns == 0) goto end;
    int skipped;
    skipped = 1;
    turns = skipped;
end:
    switch (turns) {
    case 0:
        int copy;
        copy = 4;
        printf("%d\n", copy);
    case 1:
        puts("end");
    }
}
