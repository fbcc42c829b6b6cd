class BrokenSyntax {
    int count = 1
    void turn( {
}
