// input: 7
#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include <malloc.h>
#include <memory.h>
#include <stdio.h>
#include <time.h>
int main(void) {
    clock_t began = clock();
    int n;
    setbuf(stdout, NULL);
    scanf("%d", &n);
    printf("%d %d\n", n, clock() >= began);
}
