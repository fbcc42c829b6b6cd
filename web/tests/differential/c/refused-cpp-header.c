#include <bits/stdc++.h> // error
int main(void) { return 0; }
