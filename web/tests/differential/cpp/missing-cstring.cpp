#include <iostream>
int seen[4];
int main() {
    memset(seen, 0, sizeof seen); // error
}
