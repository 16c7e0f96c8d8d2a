package passbook.experiment.measure;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweep.Change;
import passbook.experiment.VariantSweep.Row;
import passbook.source.Table;

/** What the text and the picture of a sweep of variants both say. */
public record SweepText(VariantSweep sweep) {
  private static final int NAMED = 3;
  private static final int LONGEST_FAULT = 240;

  public String whole() {
    return Stream.of(
            List.of(sweep.title()),
            faults(),
            List.of(summary().aligned()),
            extremes(),
            sweep.notes())
        .flatMap(List::stream)
        .collect(joining("\n", "", "\n"));
  }

  /** The wrong results, which come before any figure. */
  public List<String> faults() {
    List<String> lines = new ArrayList<>();
    for (int variant = 0; variant < sweep.variants().size(); variant++) {
      List<Row> wrong = sweep.wrong(variant);
      if (!wrong.isEmpty()) {
        lines.add(
            "WRONG: "
                + name(variant)
                + ", on "
                + wrong.size()
                + " of "
                + sweep.rows().size()
                + " programs. Its figures leave those out.");
      }
      for (Row row : wrong.subList(0, Math.min(NAMED, wrong.size()))) {
        String fault = row.scores().get(variant).fault();
        lines.add(
            "  "
                + row.program()
                + ": "
                + (fault.length() > LONGEST_FAULT
                    ? fault.substring(0, LONGEST_FAULT) + "…"
                    : fault));
      }
    }
    return lines;
  }

  /** For each measure, each variant's total and the geometric mean of its ratios. */
  public Table summary() {
    List<List<String>> lines = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("total", name(0)));
    for (int variant = 1; variant < sweep.variants().size(); variant++) {
      header.addAll(List.of(name(variant), "mean ratio"));
    }
    lines.add(header);
    for (String measure : sweep.measures()) {
      VariantSweep about = sweep.by(measure);
      List<String> line = new ArrayList<>(List.of(measure, total(about, 0)));
      for (int variant = 1; variant < sweep.variants().size(); variant++) {
        OptionalDouble mean = about.geometricMean(variant);
        line.addAll(
            List.of(total(about, variant), mean.isPresent() ? ratio(mean.getAsDouble()) : "none"));
      }
      lines.add(line);
    }
    return new Table(lines);
  }

  /** A total over fewer programs would look like a gain, so there is none. */
  private static String total(VariantSweep about, int variant) {
    return about.wrong(0).equals(about.wrong(variant))
        ? number(about.changes(variant).stream().mapToLong(Change::after).sum())
        : "wrong";
  }

  /** Each variant's greatest wins and losses. */
  public List<String> extremes() {
    List<String> lines = new ArrayList<>();
    for (int variant = 1; variant < sweep.variants().size(); variant++) {
      lines.add(greatest(name(variant) + " has fewer " + sweep.measure(), sweep.wins(variant)));
      lines.add(greatest(name(variant) + " has more " + sweep.measure(), sweep.losses(variant)));
    }
    return lines;
  }

  private static String greatest(String subject, List<Change> changes) {
    return subject
        + " on "
        + (changes.isEmpty()
            ? "none."
            : changes.stream()
                .limit(NAMED)
                .map(Change::toString)
                .collect(
                    joining(
                        "; ",
                        changes.size() + (changes.size() > NAMED ? ", most on " : ": "),
                        ".")));
  }

  public String name(int variant) {
    return sweep.variants().get(variant).name();
  }

  public static String describe(Change change) {
    return change.program() + " " + counts(change);
  }

  /** As in {@code 0.50 (1,200 to 600)}. */
  public static String counts(Change change) {
    return ratio(change.ratio())
        + " ("
        + number(change.before())
        + " to "
        + number(change.after())
        + ")";
  }

  private static String ratio(double ratio) {
    return ratio < 0.1 || ratio >= 10
        ? new BigDecimal(ratio).round(new MathContext(2)).toPlainString()
        : String.format(Locale.ROOT, "%.3f", ratio);
  }

  private static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
