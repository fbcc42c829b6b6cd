// input: 7
#include <cstdio>
int main() {
    if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
    int n;
    scanf("%d", &n);
    printf("%d\n", n);
}
