package passbook.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What an exercise made of an answer.
 *
 * @param remarks what was tried, or why the answer is wrong
 * @param qualities how a right answer compares with the built-in pass
 * @param evidence values to show with a wrong answer, such as a counterexample or what it threw
 * @param parts the parts that were marked; the remarks and evidence are of the first wrong one
 */
public record Grade(
    String title,
    boolean isRight,
    List<String> remarks,
    List<Quality> qualities,
    List<Object> evidence,
    List<Part> parts) {
  /** How the answer did in one {@link Marking#part}. */
  public record Part(String name, int weight, boolean isRight) {
    @Override
    public String toString() {
      return (isRight ? weight : 0) + " of " + weight + ": " + name;
    }
  }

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
    parts = List.copyOf(parts);
  }

  /** The weight of the right parts, out of that of all. With no parts it is all or nothing. */
  public Credit credit() {
    return parts.isEmpty()
        ? new Credit(isRight ? 1 : 0, 1)
        : new Credit(
            parts.stream().filter(Part::isRight).mapToLong(Part::weight).sum(),
            parts.stream().mapToLong(Part::weight).sum());
  }

  @Override
  public String toString() {
    String verdict = isRight ? "right" : credit().isPartial() ? "partly right" : "wrong";
    List<String> lines = new ArrayList<>(List.of(title + ": " + verdict + "."));
    if (!isRight) {
      parts.forEach(part -> lines.add("  " + part));
      parts.stream()
          .filter(part -> !part.isRight())
          .findFirst()
          .ifPresent(part -> lines.add("The first wrong part is: " + part.name() + "."));
    }
    lines.addAll(remarks);
    qualities.forEach(quality -> lines.add(quality.toString()));
    return String.join("\n", lines).strip();
  }
}
