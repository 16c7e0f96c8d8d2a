package passbook.course.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;

/**
 * One statement of loads and stores in a loop. It ends by storing the sum of its loads, so that a
 * wrong load shows.
 */
record LoopBody(List<Step> steps) {
  private static final List<String> LOADED = List.of("A[i]", "A[i + 1]", "A[0]", "B[i]");
  private static final List<String> STORED =
      List.of("A[i]", "A[i]", "A[i + 1]", "B[i]", "A[i] : i > 0", "A[i] : i < 2");

  /** A load, or a store of a number that no other step stores. */
  record Step(boolean isLoad, String element) {
    private String array() {
      return element.substring(0, element.indexOf('['));
    }

    private boolean covers(Step other) {
      return other.element.equals(element) || other.element.startsWith(element + " : ");
    }
  }

  LoopBody {
    steps = List.copyOf(steps);
  }

  static Step load(String element) {
    return new Step(true, element);
  }

  static Step store(String element) {
    return new Step(false, element);
  }

  static LoopBody of(Step... steps) {
    return new LoopBody(List.of(steps));
  }

  static LoopBody random(int length, Random random) {
    return new LoopBody(Stream.generate(() -> randomStep(random)).limit(length).toList());
  }

  private static Step randomStep(Random random) {
    return random.nextInt(3) == 0
        ? load(LOADED.get(random.nextInt(LOADED.size())))
        : store(STORED.get(random.nextInt(STORED.size())));
  }

  boolean loads() {
    return steps.stream().anyMatch(Step::isLoad);
  }

  /** Whether a step is a store that one later store covers, with no load of its array between. */
  boolean isPlainlyOverwritten(int position) {
    Step step = steps.get(position);
    return !step.isLoad()
        && steps.stream()
            .skip(position + 1L)
            .filter(later -> later.array().equals(step.array()))
            .takeWhile(later -> !later.isLoad())
            .anyMatch(later -> later.covers(step));
  }

  /** The bodies that lack one step. */
  Stream<LoopBody> shorter() {
    return IntStream.range(0, steps.size())
        .mapToObj(
            gone ->
                Stream.concat(steps.stream().limit(gone), steps.stream().skip(gone + 1L)).toList())
        .filter(rest -> !rest.isEmpty())
        .map(LoopBody::new);
  }

  Scop scop() {
    ScopBuilder builder = new ScopBuilder("body").statement("[n] -> { S[i] : 0 <= i < n }", "[i]");
    String sum = "0";
    for (int position = 0; position < steps.size(); position++) {
      Step step = steps.get(position);
      if (step.isLoad()) {
        builder.load("x" + position, step.element());
        builder.compute("sum" + position, sum, "+", "x" + position);
        sum = "sum" + position;
      } else {
        builder.store(step.element(), stored(position));
      }
    }
    return (sum.equals("0") ? builder : builder.store("C[i]", sum)).build();
  }

  /** Powers of two, so that two wrong loads seldom cancel in the sum. */
  private static String stored(int position) {
    return String.valueOf(1 << position);
  }

  /** The accesses, each with its position. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>(List.of("    for (i = 0; i < n; i++)"));
    List<String> loaded = new ArrayList<>();
    for (int position = 0; position < steps.size(); position++) {
      Step step = steps.get(position);
      String label = "      " + position + ": ";
      if (step.isLoad()) {
        loaded.add("x" + position);
        lines.add(label + "x" + position + " = " + step.element());
      } else {
        String guarded = step.element().replaceFirst("(.*) : (.*)", "if ($2) $1");
        lines.add(label + guarded + " = " + stored(position));
      }
    }
    if (!loaded.isEmpty()) {
      lines.add("      " + steps.size() + ": C[i] = " + String.join(" + ", loaded));
    }
    return String.join("\n", lines);
  }
}
