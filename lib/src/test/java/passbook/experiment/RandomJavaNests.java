package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import passbook.source.SourceText;

/** Seeded loop nests in Java, each a SCoP. Their subscripts are mostly in bounds. */
public final class RandomJavaNests {
  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<String> counters = new ArrayList<>();
  private final List<String> locals = new ArrayList<>(List.of("total"));
  private int names;

  private RandomJavaNests(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** A class {@code Nests} with a method {@code nestSEED} for each seed of a range. */
  public static SourceText generate(long first, int count) {
    return new SourceText(
        "Nests.java",
        LongStream.range(first, first + count)
            .mapToObj(seed -> new RandomJavaNests(seed).method(seed))
            .collect(Collectors.joining("\n", "public class Nests {\n", "}\n")));
  }

  private String method(long seed) {
    line("public static double nest" + seed + "(" + NestArguments.PARAMETERS + ") {");
    if (random.nextInt(4) == 0) {
      line("if (n < 2) return -1;");
    }
    line("double total = 0;");
    do {
      loop();
    } while (random.nextInt(4) == 0);
    line("return " + (random.nextInt(3) == 0 ? "total" : "0") + ";\n}");
    return text.toString();
  }

  private void loop() {
    String outer = counters.isEmpty() ? "1" : pick(counters);
    String i = "ijk".substring(counters.size(), counters.size() + 1);
    String head =
        pick(
            List.of(
                "int # = 0; # < n; #++",
                "int # = 0; # < n; #++",
                "int # = 1; # < n - 1; #++",
                "int # = n - 1; # >= 0; #--",
                "int # = 0; # < n; # += 2",
                "int # = 0; # <= " + outer + "; #++",
                "int # = " + outer + "; # < n; #++",
                "int # = 0; # < x.length - 1; #++"));
    line("for (" + head.replace("#", i) + ") {");
    counters.add(i);
    block(random.nextInt(3), true);
    counters.remove(i);
  }

  /** Ends with a store, so that the nest has an effect. */
  private void block(int statements, boolean mayLoop) {
    int visible = locals.size();
    for (int left = statements; left > 0; left--) {
      statement(mayLoop);
    }
    if (mayLoop && counters.size() < 2 && random.nextBoolean()) {
      loop();
    }
    line(element() + pick(List.of(" = ", " += ")) + value(2) + ";");
    locals.subList(visible, locals.size()).clear();
    line("}");
  }

  private void statement(boolean mayLoop) {
    switch (random.nextInt(mayLoop ? 7 : 4)) {
      case 0, 1 -> {
        String local = "t" + names++;
        line("double " + local + " = " + value(1) + ";");
        locals.add(local);
      }
      case 2 -> line(pick(locals) + pick(List.of(" = ", " += ")) + value(1) + ";");
      case 3 -> line("counts[" + subscript() + "] += (int) " + value(0) + " >> 1;");
      case 4 -> {
        line(
            "if ("
                + (random.nextBoolean() ? element() + " > 1.5" : pick(counters) + " > 1")
                + ") {");
        block(random.nextInt(2), false);
      }
      default -> {
        if (counters.size() < 3) {
          loop();
        }
      }
    }
  }

  private String value(int depth) {
    if (depth == 0) {
      return random.nextInt(3) == 0 ? pick(locals) : element();
    }
    String left = value(depth - 1);
    String right = value(0);
    return switch (random.nextInt(8)) {
      case 0 -> "Math.max(" + left + ", " + right + ")";
      case 1 -> "(" + pick(locals) + " < " + right + " ? " + left + " : " + pick(counters) + ")";
      case 2 -> left;
      default -> "(" + left + pick(List.of(" + ", " - ", " * ")) + right + ")";
    };
  }

  private String element() {
    return switch (random.nextInt(7)) {
      case 0, 1, 2 -> pick(List.of("a", "b")) + "[" + subscript() + "][" + subscript() + "]";
      case 3 -> "flat[" + pick(counters) + " * n + " + pick(counters) + "]";
      default -> pick(List.of("x", "y")) + "[" + subscript() + "]";
    };
  }

  private String subscript() {
    String counter = pick(counters);
    return switch (random.nextInt(10)) {
      case 0 -> counter + " + 1";
      case 1 -> "0";
      case 2 -> "n - " + counter;
      default -> counter;
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
