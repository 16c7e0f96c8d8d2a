package passbook.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What an exercise made of an answer.
 *
 * @param remarks what was tried, or why the answer is wrong
 * @param qualities how a right answer compares with the built-in pass
 * @param evidence values to show with a wrong answer, such as a counterexample or what it threw
 */
public record Grade(
    String title,
    boolean isRight,
    List<String> remarks,
    List<Quality> qualities,
    List<Object> evidence) {
  /** A count, such as that of reads executed, of which less is better. */
  public record Quality(String measure, long yours, long builtIn) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%s: yours %,d, built-in %,d", measure, yours, builtIn);
    }
  }

  public Grade {
    remarks = List.copyOf(remarks);
    qualities = List.copyOf(qualities);
    evidence = List.copyOf(evidence);
  }

  @Override
  public String toString() {
    return Stream.concat(remarks.stream(), qualities.stream().map(Quality::toString))
        .collect(joining("\n", title + (isRight ? ": right.\n" : ": wrong.\n"), ""))
        .strip();
  }
}
