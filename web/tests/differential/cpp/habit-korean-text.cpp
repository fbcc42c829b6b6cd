// 톱니바퀴 😀
#include <iostream>
using namespace std;
int visit[2];
int main() { /* 회전 */ int 점수 = 3; visit[1] = 점수; cout << "점수 " << visit[1] << '\n'; }
