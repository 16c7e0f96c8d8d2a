package passbook.course;

import static java.util.stream.Collectors.joining;

/** A grade's parts at a glance. */
final class Marks {
  private Marks() {}

  /** A {@code +} for each right part and a {@code -} for each wrong one, in their order. */
  static String of(Grade grade) {
    return grade.parts().stream().map(part -> part.isRight() ? "+" : "-").collect(joining());
  }
}
