// input: 0
#include <cmath>
#include <cstdio>
#include <iostream>
int main() {
    int count;
    std::cin >> count;
    double mean = 0.0 / count;
    float single = 55 / 6.f;
    std::cout << (mean > 1) << (1.0 / count) << ' ' << single << ' ' << std::round(2.5) << ' ' << 1e9 << '\n';
    printf("%d %s %c %5.2f\n", true, count ? "some" : "none", 'a' + 1, single);
}
