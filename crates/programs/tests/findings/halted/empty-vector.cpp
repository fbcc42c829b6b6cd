//~ problem gears; try; verdict runtime-error; halt crash
#include <vector>
int main() {
    return std::vector<int>().front(); //~ line
}
