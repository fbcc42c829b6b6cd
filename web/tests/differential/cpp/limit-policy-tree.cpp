// limit: extensions of GCC's library
#include <ext/pb_ds/assoc_container.hpp>
int main() { __gnu_pbds::gp_hash_table<int, int> counts; }
