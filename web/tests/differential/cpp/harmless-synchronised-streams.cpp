// input: 1 2
#include <cstdio>
#include <iostream>
int main() {
    int a, b;
    std::cin >> a;
    scanf("%d", &b);
    printf("%d ", a);
    std::cout << b << '\n';
}
