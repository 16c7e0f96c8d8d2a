package passbook.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.experiment.measure.Measurable;
import passbook.experiment.measure.SweepText;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Table;
import passbook.source.Typos;

/**
 * What each of several variants made of each of several programs. Ratios are to the first variant,
 * and lower is better.
 *
 * @param measure the one that the picture, the wins and the losses are about
 * @param notes what the counts mean, and what is left out of them
 */
public record VariantSweep(
    String title,
    List<Variant> variants,
    List<String> measures,
    String measure,
    List<Row> rows,
    List<String> notes) {
  /**
   * How one variant did on one program.
   *
   * @param counts one for each measure; none if the result was wrong
   * @param fault what was wrong; empty if nothing was
   * @param trace the calls that were under way, if a pass threw
   */
  public record Score(List<Long> counts, String fault, @Internal List<StackTraceElement> trace) {
    @Internal
    public Score {
      counts = List.copyOf(counts);
      trace = List.copyOf(trace);
    }

    @Internal
    public static Score of(List<Long> counts) {
      return new Score(counts, "", List.of());
    }

    @Internal
    public static Score wrong(String fault) {
      return wrong(fault, List.of());
    }

    @Internal
    public static Score wrong(String fault, List<StackTraceElement> trace) {
      return new Score(List.of(), fault.strip().replaceAll("\\s*\n\\s*", " "), trace);
    }

    private Score placed(Function<StackTraceElement, Optional<String>> places) {
      Optional<String> place = trace.stream().map(places).flatMap(Optional::stream).findFirst();
      return place.map(found -> wrong(fault + ", " + found)).orElse(this);
    }

    public boolean isWrong() {
      return counts.isEmpty();
    }
  }

  /** One program, with a score for each variant. */
  public record Row(@Internal Measurable subject, List<Score> scores) {
    @Internal
    public Row {
      scores = List.copyOf(scores);
    }

    public String program() {
      return subject.name();
    }
  }

  /** One count of one program, under the first variant and under another. */
  public record Change(String program, long before, long after) {
    @Internal
    public Change {}

    /** A count of 0 is taken as 1, so that every ratio exists. */
    public double ratio() {
      return Math.max(after, 1) / (double) Math.max(before, 1);
    }

    @Override
    public String toString() {
      return SweepText.describe(this);
    }
  }

  @Internal
  public VariantSweep {
    variants = List.copyOf(variants);
    measures = List.copyOf(measures);
    rows = List.copyOf(rows);
    notes = List.copyOf(notes);
  }

  /** The same sweep, in which a pass that threw says where: at its innermost call with a place. */
  @Internal
  public VariantSweep withPlaces(Function<StackTraceElement, Optional<String>> places) {
    List<Row> placed =
        rows.stream()
            .map(
                row ->
                    new Row(
                        row.subject,
                        row.scores.stream().map(score -> score.placed(places)).toList()))
            .toList();
    return new VariantSweep(title, variants, measures, measure, placed, notes);
  }

  /** The same sweep, about another measure: {@code by("reloads")}. */
  public VariantSweep by(String other) {
    if (!measures.contains(other)) {
      throw new PassbookException(
          "there is no measure '" + other + "'; there are " + String.join(", ", measures));
    }
    return new VariantSweep(title, variants, measures, other, rows, notes);
  }

  /**
   * The measure on each program that both the first variant and another got right.
   *
   * @param variant its place in the sweep, from 0
   */
  public List<Change> changes(int variant) {
    int column = measures.indexOf(measure);
    requireVariant(variant);
    return rows.stream()
        .filter(row -> !row.scores.get(0).isWrong() && !row.scores.get(variant).isWrong())
        .map(
            row ->
                new Change(
                    row.program(),
                    row.scores.get(0).counts.get(column),
                    row.scores.get(variant).counts.get(column)))
        .toList();
  }

  private void requireVariant(int variant) {
    if (variant < 0 || variant >= variants.size()) {
      throw new PassbookException(
          "there is no variant "
              + variant
              + "; the sweep has "
              + variants.size()
              + ", counted from 0");
    }
  }

  /** Of the ratios of those changes; empty if there are none. */
  public OptionalDouble geometricMean(int variant) {
    return changes(variant).stream()
        .mapToDouble(change -> Math.log(change.ratio()))
        .average()
        .stream()
        .map(Math::exp)
        .findFirst();
  }

  /** The programs on which a variant's count fell, the greatest gain first. */
  public List<Change> wins(int variant) {
    return changes(variant).stream()
        .filter(change -> change.after < change.before)
        .sorted(Comparator.comparingDouble(Change::ratio))
        .toList();
  }

  /** The programs on which it rose, the greatest loss first. */
  public List<Change> losses(int variant) {
    return changes(variant).stream()
        .filter(change -> change.after > change.before)
        .sorted(Comparator.comparingDouble(Change::ratio).reversed())
        .toList();
  }

  /** The programs that a variant got wrong. */
  public List<Row> wrong(int variant) {
    requireVariant(variant);
    return rows.stream().filter(row -> row.scores.get(variant).isWrong()).toList();
  }

  /** Whether every variant got every program right. */
  public boolean isRight() {
    return IntStream.range(0, variants.size()).allMatch(variant -> wrong(variant).isEmpty());
  }

  /** What each variant makes of a program, for {@code compare}. */
  @Internal
  public List<?> results(String program) {
    Row nearest =
        rows.stream()
            .min(Comparator.comparing(Row::program, Typos.nearestTo(program)))
            .orElseThrow();
    List<Row> named = rows.stream().filter(row -> row.program().equals(program)).toList();
    if (named.isEmpty()) {
      named = rows.stream().filter(row -> row.program().startsWith(program + "(")).toList();
    }
    if (named.size() != 1) {
      throw new PassbookException(
          "the sweep has no one program "
              + program
              + "; the nearest name is "
              + (named.isEmpty() ? nearest : named.get(0)).program());
    }
    return named.get(0).subject.results(variants);
  }

  /** A line for each program and variant, with every measure. A wrong result has no counts. */
  public String csv() {
    return table().csv();
  }

  /**
   * Writes that as a {@code .csv} file. An old one is replaced only once the new one is complete.
   */
  public void save(Path file) {
    table().save(file);
  }

  private Table table() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(line("program", "variant", measures.stream(), "fault"));
    for (Row row : rows) {
      for (int variant = 0; variant < variants.size(); variant++) {
        Score score = row.scores.get(variant);
        Stream<String> counts =
            score.isWrong()
                ? measures.stream().map(each -> "")
                : score.counts.stream().map(String::valueOf);
        lines.add(line(row.program(), variants.get(variant).name(), counts, score.fault));
      }
    }
    return new Table(lines);
  }

  private static List<String> line(
      String program, String variant, Stream<String> counts, String fault) {
    return Stream.of(Stream.of(program, variant), counts, Stream.of(fault))
        .flatMap(part -> part)
        .toList();
  }

  @Override
  public String toString() {
    return new SweepText(this).whole();
  }
}
