// input: 4
n;
square(x) { return x * x; }
main() {
    scanf("%d", &n);
    printf("%d\n", square(n));
}
