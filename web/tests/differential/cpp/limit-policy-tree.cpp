// limit: extensions of GCC's library
#include <ext/pb_ds/assoc_container.hpp>
int main() {}
