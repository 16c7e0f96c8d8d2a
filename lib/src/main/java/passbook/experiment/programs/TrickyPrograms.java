package passbook.experiment.programs;

import java.util.List;
import passbook.experiment.programs.RandomStatement.Clause;

/** Small methods, each with one trap for a scheduler, an allocator or a graph pass. */
public final class TrickyPrograms {
  private static final String READ = "i0 = p.f;";
  private static final String SWAP = "FLAG.compareAndSet(p, 0, 1);";

  private TrickyPrograms() {}

  public static List<Specimen> all() {
    return List.of(
        // A kill between a read and its use: in line, on one path, by an alias, by a call.
        returning("i0", line(READ), line("p.f = 1;")),
        returning("i0", line(READ), when("x > 0", line("p.f = 1;"))),
        returning("i0", line(READ), when("x > 0", line("p.set(1);"))),
        returning("i0", line(READ), line("q.f = 1;"), when("x > 0", line("p.g = 2;"))),
        returning("i0", line("i0 = a[0];"), either(line("b[0] = 1;"), line("i0 += a[1];"))),
        returning("i1", line(READ), line("p.set(1);"), when("x > 0", line("i1 = i0;"))),
        returning("i1", line(READ), when("x > 0", line("p.f = 1;"), line("i1 = i0;"))),
        returning("p.f", when("x > 0", line("p.f = 1;"))),
        // Reads and loops.
        returning("i0", line(READ), loop(line("p.f += 1;"))),
        returning("i1", line(READ), loop(line("i1 += i0;"), line("p.f = k0;"))),
        returning("i1", line(READ), loop(either(line("i1 += i0;"), line("p.f = 1;")))),
        returning("i0", line(READ), loop(when("k0 > 0", line("p.set(1);")))),
        returning(
            "i0",
            line(READ),
            loop(braced(clause("for (k1 = 0; k1 < 2; k1++) {", line("p.f = 1;"))))),
        returning("i0", loop(line("i0 += p.f;"), line("q.f = i0;"))),
        returning("i0", line("i0 = p.g;"), loop(line("i0 += p.f * y;"))),
        returning(
            "i0",
            line(READ),
            braced(
                clause("for (k0 = 0; ; k0++) {", when("x > 0", line("p.g = 1;"))),
                clause("  if (k0 >= 2) break;", line("p.f = 1;")))),
        // What may run only under its check.
        returning("i0", when("p.next != null", line("i0 = p.next.f;"))),
        returning("i0", when("x != 0", line("i0 = (y / x);"))),
        returning(
            "i0",
            line(READ),
            braced(
                clause("try {", line("p.f = 1;"), line("a[x] = 2;"), line("i0 = 3;")),
                clause("} catch (RuntimeException e0) {", line("i0 += p.f;")))),
        // Values that trade places, and values that outlive a call.
        new Specimen(
            List.of(line("i1 = y;"), loop(line("i2 = i0;"), line("i0 = i1;"), line("i1 = i2;"))),
            List.of("3L * i0", "i1")),
        new Specimen(
            List.of(line(READ), line("w0 = p.wide;"), line("d0 = p.real;"), line("p.set(x);")),
            List.of("i0", "w0", "(long) (8 * d0)", "y")),
        // A stored value that an alias overwrites, and a store that an alias or an exception shows.
        returning("i0", line("p.f = x;"), line("q.f = y;"), line(READ)),
        returning("i0", line("q.g = 0;"), line("p.f = x;"), line("i0 = q.f;"), line("p.f = y;")),
        returning("i0", line("p.f = y;"), line("i0 = (y / (x & 1));"), line("p.f = 1;")));
  }

  /** Reads that would cross a compare-and-swap if it lost its fence. */
  public static List<Specimen> withSwaps() {
    return List.of(
        returning("i0", line(READ), line(SWAP), when("x > 0", line("p.g = 1;"))),
        new Specimen(List.of(line(READ), line(SWAP)), List.of("i0", "p.f")),
        returning("i0", loop(line(SWAP), line("i0 += p.f;"))),
        returning("i0", line("i0 = p.flag;"), when("x > 0", line(SWAP))),
        new Specimen(List.of(line("i0 = p.flag;"), line(SWAP)), List.of("i0", "p.flag")));
  }

  private static Specimen returning(String result, RandomStatement... body) {
    return new Specimen(List.of(body), List.of(result));
  }

  private static RandomStatement line(String text) {
    return RandomStatement.simple(text);
  }

  private static RandomStatement when(String condition, RandomStatement... body) {
    return braced(clause("if (" + condition + ") {", body));
  }

  private static RandomStatement either(RandomStatement first, RandomStatement second) {
    return braced(clause("if (((k0 + x) & 1) == 0) {", first), clause("} else {", second));
  }

  private static RandomStatement loop(RandomStatement... body) {
    return braced(clause("for (k0 = 0; k0 < (x & 3); k0++) {", body));
  }

  private static Clause clause(String head, RandomStatement... body) {
    return new Clause(head, List.of(body));
  }

  private static RandomStatement braced(Clause... clauses) {
    return new RandomStatement(List.of(clauses), "}");
  }
}
