import java.io.*;
import java.nio.charset.StandardCharsets;
import java.text.*;
import java.util.*;
import java.util.regex.*;

public class Text {
    public static void main(String[] args) throws IOException {
        byte[] input = System.in.readAllBytes();
        BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(input), StandardCharsets.UTF_8));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        System.out.println(Integer.parseInt(tokens.nextToken()) * Integer.valueOf(tokens.nextToken()) + " " + reader.lines().toList());
        Scanner scanner = new Scanner(new ByteArrayInputStream(input));
        System.out.println(scanner.nextInt() + scanner.nextInt() + " " + scanner.nextLong() + " " + scanner.nextDouble() + scanner.next() + scanner.nextLine() + scanner.hasNextInt());
        StreamTokenizer numbers = new StreamTokenizer(new StringReader(new String(input, "UTF-8")));
        while (numbers.nextToken() != StreamTokenizer.TT_EOF) System.out.print(numbers.nval + "/" + numbers.sval + " ");
        System.out.printf("#%d %5.2f|%-4s|%03d %c %b %,d %x %e%n", 1, 22 / 6.0, "ab", 7, 'S', true, 1234567L, 255, 1234.5);
        System.out.println(new DecimalFormat("#,##0.00").format(12345.678) + NumberFormat.getInstance().format(0.5) + MessageFormat.format("{0}!", "x"));
        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        writer.println(Arrays.toString("1,2,,3".split(",")) + Arrays.toString("10".split("")) + Arrays.toString(" a  b".trim().split("\\s+")));
        Matcher matcher = Pattern.compile("(\\d)(?<rest>\\p{Alpha}*)").matcher("1ab 2");
        while (matcher.find()) writer.print(matcher.group("rest") + matcher.start());
        StringBuilder builder = new StringBuilder("10101111");
        writer.println(builder.insert(0, builder.charAt(7)).deleteCharAt(8).reverse().append(1.5f).append(new StringBuffer("한").append(2L)));
        writer.println("Ab가".toUpperCase() + "ab".repeat(2).replaceAll("a", "$0$0").compareTo("b") + String.join("+", "x", "y") + Character.getNumericValue('7') + Character.isLetter('한') + Integer.parseInt("101", 2) + ("a" + input.length).intern().hashCode());
        writer.flush();
        new IOException("only on standard error").printStackTrace();
        System.out.println(new File("absent.txt").exists() + " " + new DataInputStream(new ByteArrayInputStream(input)).readInt());
        writer.print("never flushed");
    }
}
