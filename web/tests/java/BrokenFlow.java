class BrokenFlow {
    static int read() {
        int count;
        System.in.read();
        count++;
    }
}
