#include <cstdio>
int main() {
    char line[9];
    gets(line); // error
}
