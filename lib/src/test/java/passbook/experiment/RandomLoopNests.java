package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import passbook.source.SourceText;

/**
 * Small seeded loop nests as LLVM IR, full of the scalars that the zone passes exist to remove:
 * values that cross blocks, accumulators, rotating PHIs, and PHIs after a branch. Each is one
 * function {@code nest(i64 %n, double %c, ...)} over the arrays {@code A}, {@code B} and {@code C}.
 */
public final class RandomLoopNests {
  private static final List<String> ARRAYS = List.of("A", "B", "C");
  private static final int DEEPEST = 2;

  private final Random random;
  private final List<String> lines = new ArrayList<>();
  private final List<String> counters = new ArrayList<>();
  private List<String> values = new ArrayList<>(List.of("0.0", "%c"));
  private String block = "entry";
  private int names;

  private RandomLoopNests(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  public static SourceText generate(long seed) {
    RandomLoopNests nest = new RandomLoopNests(seed);
    nest.lines.add(
        "define void @nest(i64 %n, double %c, double* noalias %A, double* noalias %B, double* noalias %C) {");
    nest.lines.add("entry:");
    nest.enter(nest.fresh("begin"));
    nest.loop();
    nest.store(nest.recent());
    nest.enter("done");
    nest.lines.add("  ret void\n}\n");
    return new SourceText("nest-" + seed + ".ll", String.join("\n", nest.lines));
  }

  private void body(boolean mayBranch) {
    for (int steps = 2 + random.nextInt(3); steps > 0; steps--) {
      switch (random.nextInt(9)) {
        case 0, 1 -> values.add(load());
        case 2 -> values.add(define("sum", "fadd double " + recent() + ", " + recent()));
        case 3, 4 -> store(recent());
        case 5 -> enter(fresh("next"));
        case 6 -> {
          if (mayBranch) {
            branch();
          }
        }
        default -> {
          if (counters.size() < DEEPEST) {
            loop();
          }
        }
      }
    }
  }

  /** A rotated loop runs at least once; any other tests first. */
  private void loop() {
    boolean rotated = random.nextBoolean();
    String bound =
        random.nextBoolean()
            ? "%n"
            : counters.isEmpty() || random.nextBoolean() ? "3" : pick(counters);
    List<String> initial =
        Stream.generate(() -> random.nextBoolean() ? load() : recent())
            .limit(random.nextInt(3))
            .toList();
    String before = block;
    String header = fresh("loop");
    String exit = fresh("exit");
    enter(header);
    int phiLine = lines.size();
    String counter = "%" + fresh("i");
    List<String> carried = initial.stream().map(unused -> "%" + fresh("carried")).toList();
    counters.add(counter);
    values.addAll(carried);
    List<String> afterwards = new ArrayList<>(values);
    if (!rotated) {
      split(define("more", "icmp slt i64 " + counter + ", " + bound), fresh("body"), exit);
    }
    body(true);
    List<String> updated = carried.stream().map(this::update).toList();
    String next = define("step", "add nsw i64 " + counter + ", 1");
    for (int index = 0; index < carried.size(); index++) {
      lines.add(
          phiLine,
          phi(carried.get(index), "double", initial.get(index), before, updated.get(index), block));
    }
    lines.add(phiLine, phi(counter, "i64", "0", before, next, block));
    if (rotated) {
      lines.add(
          "  br i1 "
              + define("more", "icmp slt i64 " + next + ", " + bound)
              + ", label %"
              + header
              + ", label %"
              + exit);
    } else {
      lines.add("  br label %" + header);
      values = afterwards;
    }
    label(exit);
    counters.remove(counter);
  }

  private String update(String carried) {
    String value =
        switch (random.nextInt(3)) {
          case 0 -> define("sum", "fadd double " + carried + ", " + recent());
          case 1 -> load();
          default -> recent();
        };
    if (random.nextInt(3) == 0) {
      store(value);
    }
    return value;
  }

  /** Mostly on a counter. A branch on data makes a region statement with may-writes. */
  private void branch() {
    String test =
        random.nextInt(4) == 0
            ? "fcmp olt double " + load() + ", %c"
            : "icmp " + pick(List.of("slt", "eq", "sgt")) + " i64 " + pick(counters) + ", 1";
    String skipped = recent();
    String condition = define("test", test);
    String before = block;
    String join = fresh("join");
    List<String> afterwards = new ArrayList<>(values);
    split(condition, fresh("then"), join);
    body(false);
    String taken = recent();
    String from = block;
    enter(join);
    values = afterwards;
    values.add("%" + fresh("either"));
    lines.add(phi(values.get(values.size() - 1), "double", skipped, before, taken, from));
  }

  private String load() {
    return define("loaded", "load double, double* " + address());
  }

  private void store(String value) {
    String address = address();
    lines.add("  store double " + value + ", double* " + address);
  }

  private String address() {
    String index = counters.isEmpty() || random.nextInt(5) == 0 ? "0" : pick(counters);
    if (random.nextInt(3) == 0) {
      index = define("index", "add nsw i64 " + index + ", 1");
    }
    return define(
        "at", "getelementptr inbounds double, double* %" + pick(ARRAYS) + ", i64 " + index);
  }

  private static String phi(
      String name, String type, String first, String firstFrom, String second, String secondFrom) {
    return "  "
        + name
        + " = phi "
        + type
        + " [ "
        + first
        + ", %"
        + firstFrom
        + " ], [ "
        + second
        + ", %"
        + secondFrom
        + " ]";
  }

  private String define(String stem, String instruction) {
    String name = "%" + fresh(stem);
    lines.add("  " + name + " = " + instruction);
    return name;
  }

  private void split(String condition, String taken, String otherwise) {
    lines.add("  br i1 " + condition + ", label %" + taken + ", label %" + otherwise);
    label(taken);
  }

  private void enter(String next) {
    lines.add("  br label %" + next);
    label(next);
  }

  private void label(String name) {
    lines.add(name + ":");
    block = name;
  }

  private String recent() {
    return pick(values.subList(Math.max(values.size() - 3, 0), values.size()));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String fresh(String stem) {
    return stem + names++;
  }
}
