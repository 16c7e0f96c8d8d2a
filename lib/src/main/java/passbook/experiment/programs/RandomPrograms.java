package passbook.experiment.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import passbook.experiment.programs.RandomStatement.Clause;
import passbook.frontend.jvm.JavaProgram;
import passbook.source.Internal;
import passbook.source.SourceText;

/**
 * Makes Java methods that tempt a scheduler to err: they read early, write on some paths, and use
 * what they read late. Every one ends, since each loop has a counter that its body cannot write.
 * Every fourth seed keeps some thirty ints, longs and doubles alive, to press a register allocator.
 */
@Internal
public final class RandomPrograms {
  private static final int DEEPEST = 3;

  private final Random random;
  private final RandomExpressions values;
  private final boolean crowded;

  /** The labelled jumps that are allowed in the statement being made. */
  private final List<String> jumps = new ArrayList<>();

  private RandomPrograms(long seed) {
    // Neighbouring seeds would otherwise start with nearly the same numbers.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    crowded = seed % 4 == 3;
    values = new RandomExpressions(random, crowded ? 18 : 4, crowded ? 7 : 1);
  }

  /** The program of a seed, which is the same on every machine. */
  public static RandomProgram generate(long seed) {
    RandomPrograms maker = new RandomPrograms(seed);
    return new RandomProgram(seed, maker.body(), maker.values.resultTerms());
  }

  /**
   * Compiles programs of different seeds in one call of javac, along with their class {@code Cell}.
   * Its {@code static Object[] arguments(int set)} makes a fresh heap to run a program on, and its
   * {@code static String heap(Object[] arguments)} prints what the program left there.
   */
  public static JavaProgram compile(List<RandomProgram> programs) {
    return compile(
        programs.stream().map(RandomProgram::toString).collect(Collectors.joining("\n")));
  }

  public static JavaProgram compile(String classes) {
    try (InputStream cell =
        Objects.requireNonNull(RandomPrograms.class.getResourceAsStream("Cell.java.txt"))) {
      return JavaProgram.compile(
          new SourceText("Random.java", classes + "\n" + new String(cell.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<RandomStatement> body() {
    List<RandomStatement> body = new ArrayList<>();
    for (int left = crowded ? 30 : 1 + random.nextInt(4); left > 0; left--) {
      body.add(RandomStatement.simple(read()));
    }
    for (int left = 2 + random.nextInt(5); left > 0; left--) {
      body.add(statement(0));
    }
    return body;
  }

  private Clause clause(String head, int depth) {
    List<RandomStatement> body = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      body.add(statement(depth + 1));
    }
    return new Clause(head, body);
  }

  private RandomStatement statement(int depth) {
    if (depth == DEEPEST || random.nextInt(2 + 2 * depth) != 0) {
      return RandomStatement.simple(simpleStatement());
    }
    return switch (random.nextInt(11)) {
      case 0, 1 -> braced(clause("if (" + values.condition(1) + ") {", depth));
      case 2, 3 ->
          braced(clause("if (" + values.condition(1) + ") {", depth), clause("} else {", depth));
      case 4, 5, 6, 7 -> loop(depth);
      case 8 -> switchStatement(depth);
      default -> tryStatement(depth);
    };
  }

  private static RandomStatement braced(Clause... clauses) {
    return new RandomStatement(List.of(clauses), "}");
  }

  private String simpleStatement() {
    return switch (random.nextInt(20)) {
      case 0, 1, 2, 3, 4 -> read();
      case 5, 6, 7, 8, 9, 10 -> write();
      case 11, 12 -> call();
      case 13 -> alias();
      // A jump is always conditional, or javac would refuse the statements after it.
      case 14, 15 -> "if (" + values.condition(0) + ") " + jump();
      case 16 ->
          values.oneOf(
                  values.longLocal() + " += " + values.longValue(),
                  values.doubleLocal() + " -= " + values.doubleValue())
              + ";";
      default -> values.intLocal() + values.oneOf(" = ", " += ", " ^= ") + values.intValue(2) + ";";
    };
  }

  private String read() {
    return switch (random.nextInt(crowded ? 4 : 10)) {
      case 0 -> values.longLocal() + " = " + values.longValue() + ";";
      case 1 -> values.doubleLocal() + " = " + values.doubleValue() + ";";
      default ->
          values.intLocal()
              + " = "
              + values.intPlace()
              + (crowded ? " + " + values.intLocal() : "")
              + ";";
    };
  }

  private String write() {
    return switch (random.nextInt(12)) {
      case 0 -> values.longPlace() + " = " + values.longValue() + ";";
      case 1 -> values.cell() + ".real = " + values.doubleValue() + ";";
      case 2 -> values.cell() + ".small += " + values.intValue(0) + ";";
      default -> values.intPlace() + values.oneOf(" = ", " = ", " += ") + values.intValue(1) + ";";
    };
  }

  private String call() {
    return switch (random.nextInt(6)) {
      case 0 -> values.cell() + ".set(" + values.intValue(1) + ");";
      case 1 -> values.cell() + ".bump();";
      case 2 -> "Cell.tick();";
      case 3 -> "Cell.swap(" + values.array() + ", " + values.index() + ");";
      case 4 -> "Cell.require(" + values.intValue(0) + ");";
      default ->
          "System.arraycopy("
              + values.array()
              + ", "
              + values.index()
              + ", "
              + values.array()
              + ", 0, 1);";
    };
  }

  private String alias() {
    return switch (random.nextInt(3)) {
      case 0 -> "c0 = " + values.oneOf("q", "c0.next", "new Cell()") + ";";
      case 1 -> "m0 = " + values.oneOf("b", "b", "new int[4]", "new int[x + 1]") + ";";
      default -> values.cell() + ".next = " + values.cell() + ";";
    };
  }

  private String jump() {
    if (!jumps.isEmpty() && random.nextInt(5) != 0) {
      return jumps.get(random.nextInt(jumps.size()));
    }
    return random.nextInt(4) == 0
        ? "throw new IllegalStateException();"
        : "return " + values.intValue(1) + ";";
  }

  private RandomStatement loop(int depth) {
    String counter = "k" + depth;
    String label = "loop" + depth;
    String bound = values.oneOf("2", "3", "(x & 3)", "(" + values.intPlace() + " & 3)");
    String start = label + ": for (" + counter + " = 0; ";
    List<String> outerJumps = List.copyOf(jumps);
    jumps.add("break " + label + ";");
    List<Clause> clauses = new ArrayList<>();
    String head = start + counter + " < " + bound + "; " + counter + "++) {";
    String lastLine = "}";
    int shape = random.nextInt(3);
    if (shape == 0) {
      // No continue comes before a late exit test, which it could skip for ever.
      clauses.add(clause(start + "; " + counter + "++) {", depth));
      head = "  if (" + counter + " >= " + bound + ") break;";
    } else if (shape == 1) {
      head = counter + " = 0;\n" + label + ": do {";
      lastLine = "} while (++" + counter + " < " + bound + ");";
    }
    jumps.add("continue " + label + ";");
    clauses.add(clause(head, depth));
    jumps.retainAll(outerJumps);
    return new RandomStatement(clauses, lastLine);
  }

  private RandomStatement switchStatement(int depth) {
    // Keys far apart make a lookupswitch, and close ones a tableswitch.
    String lastKey = values.oneOf("2", "2", "1000");
    List<Clause> clauses = new ArrayList<>();
    clauses.add(clause("switch (" + values.intValue(0) + " & 3) {\ncase 0:", depth));
    for (String label : List.of("case 1:", "case " + lastKey + ":", "default:")) {
      clauses.add(clause(values.oneOf("  break;\n", "  break;\n", "") + label, depth));
    }
    return new RandomStatement(clauses, "}");
  }

  private RandomStatement tryStatement(int depth) {
    int shape = random.nextInt(6);
    if (shape == 0) {
      return braced(clause("synchronized (" + values.cell() + ") {", depth));
    }
    List<Clause> clauses = new ArrayList<>(List.of(clause("try {", depth)));
    if (shape != 1) {
      String caught =
          values.oneOf(
              "RuntimeException",
              "RuntimeException",
              "IndexOutOfBoundsException",
              "NullPointerException | ArithmeticException",
              "IllegalStateException");
      clauses.add(clause("} catch (" + caught + " e" + depth + ") {", depth));
    }
    if (shape <= 2) {
      clauses.add(clause("} finally {", depth));
    }
    return new RandomStatement(clauses, "}");
  }
}
