package passbook.loop;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.scop.UserNames;
import passbook.source.PassbookException;

/**
 * Finds the loops that a user means. A name is what a loop counts, as {@code i + j} or {@code i /
 * 32}, or just its counter. {@code of line 7} or {@code #2} may follow, and {@code line 7} will do
 * alone.
 */
record LoopNames(LoopNest nest) {
  private static final Pattern NAME =
      Pattern.compile("(.*?)(?:(?:(?:of|on|at)? ?\\bline|@) ?(\\d{1,9}))? ?(?:#(\\d{1,9}))?");
  private static final int MOST_READINGS = 10_000;

  /** The loops that a name may mean. */
  List<ScopLoop> matching(String name) {
    Matcher parts = NAME.matcher(name.strip().replaceAll("\\s+", " "));
    if (!parts.matches()) {
      return List.of();
    }
    String counted = plain(parts.group(1));
    String line = parts.group(2);
    List<ScopLoop> there =
        nest.loops().stream()
            .filter(loop -> line == null || loop.line() == Integer.parseInt(line))
            .toList();
    List<ScopLoop> found =
        there.stream().filter(loop -> plain(loop.name()).equals(counted)).toList();
    if (found.isEmpty()) {
      found =
          there.stream()
              .filter(
                  loop ->
                      !loop.isOverTiles()
                          && ((counted.isEmpty() && line != null) || hasCounter(loop, counted)))
              .toList();
    }
    if (parts.group(3) == null) {
      return found;
    }
    int index = Integer.parseInt(parts.group(3)) - 1;
    return index >= 0 && index < found.size() ? List.of(found.get(index)) : List.of();
  }

  private static String plain(String formula) {
    return formula.replaceAll("floor(?=\\()|[ ()]", "");
  }

  /** A skewed loop keeps its counter, and a fused one has those of both. */
  private boolean hasCounter(ScopLoop loop, String counter) {
    UserNames names = UserNames.of(nest.scop());
    return !counter.isEmpty()
        && nest.statements().stream()
            .filter(loop::contains)
            .anyMatch(
                each ->
                    TimeFormula.of(each, nest.time(each, loop), names).counter().equals(counter));
  }

  ScopLoop one(String name) {
    return choose(List.of(name), loops -> true, "").get(0);
  }

  /**
   * One loop for each name. A name that several loops have needs no more if just one choice fits.
   *
   * @param wanted what fitting loops do, as in {@code lie side by side}
   */
  List<ScopLoop> choose(List<String> names, Predicate<List<ScopLoop>> fit, String wanted) {
    if (names.isEmpty()) {
      throw new PassbookException("name at least one loop; " + all());
    }
    List<List<ScopLoop>> readings = List.of(List.of());
    for (String name : names) {
      List<ScopLoop> loops = matching(name);
      if (loops.isEmpty()) {
        throw new PassbookException("there is no loop '" + name + "'; " + all());
      } else if ((long) readings.size() * loops.size() > MOST_READINGS) {
        throw ambiguous(name, loops);
      }
      readings =
          readings.stream()
              .flatMap(
                  start ->
                      loops.stream()
                          .map(loop -> Stream.concat(start.stream(), Stream.of(loop)).toList()))
              .toList();
    }
    List<List<ScopLoop>> fitting = readings.stream().filter(fit).toList();
    if (fitting.isEmpty()) {
      throw new PassbookException(
          String.join(" and ", names)
              + " are not different loops that "
              + wanted
              + ":\n"
              + nest.toString().stripTrailing());
    }
    for (int index = 0; index < names.size(); index++) {
      int position = index;
      List<ScopLoop> meanings =
          fitting.stream().map(loops -> loops.get(position)).distinct().toList();
      if (meanings.size() > 1) {
        throw ambiguous(names.get(index), meanings);
      }
    }
    return fitting.get(0);
  }

  private PassbookException ambiguous(String name, List<ScopLoop> loops) {
    return new PassbookException(
        "'" + name + "' may mean several loops; say one of " + quoted(loops));
  }

  private String all() {
    return nest.loops().isEmpty()
        ? "this SCoP has no loops"
        : "the loops are " + quoted(nest.loops());
  }

  private String quoted(List<ScopLoop> loops) {
    return String.join(", ", loops.stream().map(loop -> "'" + nest.label(loop) + "'").toList());
  }
}
