package passbook.experiment;

import java.util.Random;

/** Makes methods that write and read a few places over and over, through aliases. */
final class RandomStores {
  private final Random random;
  private final String[] places;

  private RandomStores(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    places =
        oneOf(
                "p.f q.f c.f p.next.f",
                "p.f p.g Cell.s p.small q.small",
                "a[0] a[1] b[0] m[0] m[1]",
                "a[i] a[i+1] b[i] a[0]",
                "z[0] z[i] h[0] h[1] p.f")
            .split(" ", -1);
  }

  /** A class whose {@code run} takes what {@code Cell.arguments} gives. */
  static String source(String name, long seed) {
    RandomStores maker = new RandomStores(seed);
    return """
        class %s {
          static int run(Cell p, Cell q, int[] a, int[] b, int x, int y) {
            int r = 0, i = x & 1;
            Cell c = new Cell();
            int[] m = new int[2];
            byte[] z = new byte[2];
            char[] h = new char[2];
            %s
            return r + %s;
          }
        }
        """
        .formatted(name, maker.statements(0) + maker.statements(0), maker.place());
  }

  private String statements(int depth) {
    StringBuilder text = new StringBuilder();
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      text.append(depth < 2 && random.nextInt(5) == 0 ? compound(depth + 1) : simple())
          .append('\n');
    }
    return text.toString();
  }

  private String compound(int depth) {
    String body = "{\n" + statements(depth) + "}";
    return oneOf(
        "if (((r + x) & 1) == 0) " + body,
        "if (y > r) " + body + " else {\n" + statements(depth) + "}",
        "for (int k = 0; k < (x & 3); k++) ".replace("k", "k" + depth) + body,
        "try " + body + " catch (ArithmeticException e" + depth + ") { r += " + place() + "; }");
  }

  private String simple() {
    String place = place();
    String cast = place.matches("z.*|.*small") ? "(byte) " : place.startsWith("h") ? "(char) " : "";
    return switch (random.nextInt(10)) {
      case 0, 1, 2 -> "r = 31 * r + " + place + ";";
      case 3 -> place + " += y;";
      case 4 ->
          oneOf(
              "i ^= 1;",
              "c = q;",
              "p.next = c;",
              "m = new int[2];",
              "Cell.tick();",
              "r += y / (r & 7);");
      default -> place + " = " + cast + oneOf("r", "y", "(x + " + random.nextInt(999) + ")") + ";";
    };
  }

  private String place() {
    return oneOf(places);
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
