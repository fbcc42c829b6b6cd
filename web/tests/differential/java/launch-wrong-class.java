class Main {}

class Gears {
    public static void main(String[] args) {
        System.out.println(7);
    }
}
