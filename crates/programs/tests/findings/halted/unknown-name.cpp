//~ problem gears; try; verdict compile-error
#include <cstdio>
int main() {
    return x; //~ line
}
