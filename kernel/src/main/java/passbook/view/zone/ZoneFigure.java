package passbook.view.zone;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.scop.Scop;
import passbook.scop.UserNames;
import passbook.source.PassbookException;
import passbook.source.Spelling;
import passbook.view.draw.Band;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;
import passbook.view.draw.Typeface;
import passbook.view.zone.ZoneRow.Span;
import passbook.zone.Zones;

/** The zone timeline: what each element and scalar holds during a small run, in bands. */
public final class ZoneFigure implements Figure {
  private static final int BAND_WIDTH = 900;
  private static final int NARROWEST_ZONE = 56;
  private static final int WIDEST_ZONE = 200;
  private static final int NARROWEST_LABEL = 112;
  private static final int MAX_ROWS_IN_BAND = 48;
  private static final int MAX_RELATIONS = 30;

  private final Zones zones;
  private final UserNames names;
  private final SmallRun run;
  private final @Nullable ConflictSpot spot;

  public ZoneFigure(Zones zones, Map<String, ? extends Number> parameters) {
    this.zones = zones;
    this.names = UserNames.of(zones.scop());
    this.run = SmallRun.of(zones.scop(), checked(zones.scop(), parameters));
    this.spot = null;
  }

  /** The timeline at a refused mapping's parameter values, with its conflict outlined. */
  public ZoneFigure(Refusal refusal) {
    // Normalised rows could show as equal two values that DeLICM told apart.
    this.zones = Zones.of(refusal.scop(), refusal.setup().withoutNormalization());
    this.names = UserNames.of(zones.scop());
    this.run = SmallRun.of(zones.scop(), refusal.conflict().parameters());
    this.spot = ConflictSpot.of(refusal, run);
  }

  private ZoneRows rows() {
    return new ZoneRows(zones, names, run, spot == null ? null : spot.refusal().conflict());
  }

  private Map<String, Long> checked(Scop scop, Map<String, ? extends Number> given) {
    List<String> known =
        scop.context().parameters().stream().map(each -> names.parameter(each.name())).toList();
    Map<String, Long> values = new HashMap<>();
    given.forEach(
        (name, value) -> {
          Optional<String> parameter = names.findParameter(name);
          if (parameter.isEmpty()) {
            throw new PassbookException(
                "there is no parameter "
                    + name
                    + "; this SCoP has "
                    + (known.isEmpty() ? "none" : String.join(", ", known)));
          } else if (value.doubleValue() != (double) value.longValue()) {
            throw new PassbookException(name + " must be a whole number, not " + value);
          }
          values.put(parameter.get(), value.longValue());
        });
    return values;
  }

  @Override
  public String altText() {
    return title() + ": what each array element and scalar holds between the statements.";
  }

  @Override
  public String text(Focus focus) {
    ZoneRows rows = rows();
    StringBuilder text = new StringBuilder(title() + "\n");
    notes(rows).forEach(note -> text.append(note).append('\n'));
    text.append("timepoints; zone k lies just before timepoint k\n");
    for (int number = 0; number < run.instances().size(); number++) {
      SmallRun.Instance instance = run.instances().get(number);
      text.append(
          "  "
              + number
              + " "
              + names.instance(instance.statement(), instance.iteration(), run.parameters())
              + "\n");
    }
    for (ZoneRow row : rows.rows()) {
      text.append(row.label() + ": ");
      text.append(
              row.marks().stream()
                  .map(mark -> Spelling.of(mark.kind()) + " at " + mark.instance())
                  .collect(joining(", ")))
          .append('\n');
      row.spans().forEach(span -> text.append("  holds " + describe(span)));
      row.normalized().forEach(span -> text.append("  normalised, holds " + describe(span)));
      row.unused().forEach(span -> text.append("  unused" + describe(span)));
    }
    relations().forEach(relation -> text.append(relation).append('\n'));
    return text.toString();
  }

  private static String describe(Span span) {
    return span.value() + " in zones " + span.from() + " to " + (span.to() - 1) + "\n";
  }

  @Override
  public Drawing draw(Focus focus) {
    ZoneRows rows = rows();
    Sheet sheet = ScopLabels.sheet(title(), zones.scop());
    notes(rows).forEach(sheet::note);
    Set<String> carried =
        rows.rows().stream()
            .filter(ZoneRow::isScalar)
            .flatMap(row -> row.finalSpans().stream())
            .map(Span::value)
            .collect(toSet());
    List<Band> bands = bands(rows.rows());
    sheet.note(
        bands.size() > 1
            ? "Time goes on from band to band. A band has rows for what it touches."
            : "");
    List<Drawing> drawings = new ArrayList<>(statements());
    for (Band band : bands) {
      List<ZoneRow> touched = rows.rows().stream().filter(row -> isShown(row, band)).toList();
      sheet.note(
          touched.size() > MAX_ROWS_IN_BAND
              ? "A band is cut after " + MAX_ROWS_IN_BAND + " rows."
              : "");
      drawings.add(
          new ZoneChart(
                  names,
                  new ScopSubjects(zones.scop(), names),
                  run,
                  labelWidth(rows.rows()),
                  band,
                  carried,
                  sheet)
              .draw(touched.stream().limit(MAX_ROWS_IN_BAND).toList(), spot));
    }
    List<String> relations = relations();
    if (!relations.isEmpty()) {
      TextTable table = new TextTable(BAND_WIDTH);
      table.heading("Normalisation for all parameter values: what each instance of a PHI equals");
      relations.stream()
          .limit(MAX_RELATIONS)
          .forEach(relation -> table.row(Palette.PAPER, relation));
      sheet.note(
          relations.size() > MAX_RELATIONS ? "The text form has all of the normalisation." : "");
      drawings.add(table.draw());
    }
    return sheet.around(drawings);
  }

  /** The text of each statement that the timeline names. */
  private List<Drawing> statements() {
    ScopSubjects subjects = new ScopSubjects(zones.scop(), names);
    TextTable table = new TextTable(100, BAND_WIDTH - 100);
    run.instances().stream()
        .map(SmallRun.Instance::statement)
        .distinct()
        .filter(statement -> !names.text(statement).isEmpty())
        .forEach(
            statement ->
                table.row(
                    subjects.statement(statement),
                    Palette.PAPER,
                    names.statement(statement),
                    names.text(statement)));
    return table.rowCount() == 0 ? List.of() : List.of(table.draw());
  }

  private static int labelWidth(List<ZoneRow> rows) {
    int widest = rows.stream().mapToInt(row -> Typeface.PLAIN.width(row.label())).max().orElse(0);
    return Math.max(NARROWEST_LABEL, Math.min(widest + 8, WIDEST_ZONE));
  }

  private boolean isShown(ZoneRow row, Band band) {
    return row.marks().stream().anyMatch(mark -> band.contains(mark.instance()))
        || (spot != null && spot.isIn(row, band));
  }

  /** Bands of nearly equal length, whose zones are wide enough for their labels. */
  private List<Band> bands(List<ZoneRow> rows) {
    int widestLabel =
        rows.stream()
            .flatMap(row -> Stream.concat(row.spans().stream(), row.normalized().stream()))
            .mapToInt(span -> Typeface.SMALL.width(span.value()))
            .max()
            .orElse(0);
    int widestName =
        run.instances().stream()
            .mapToInt(
                instance -> Typeface.BOLD.width(ScopLabels.brief(names, instance.statement())))
            .max()
            .orElse(0);
    int zoneWidth =
        Math.min(
            Math.max(
                Math.max(widestLabel + 2 * ZoneChart.MARK_ROOM, widestName + 4) + 2,
                NARROWEST_ZONE),
            WIDEST_ZONE);
    int count = run.instances().size();
    int longest = BAND_WIDTH / zoneWidth - 1;
    int bands = (count + longest - 1) / longest;
    return IntStream.range(0, bands)
        .mapToObj(band -> new Band(band * count / bands, (band + 1) * count / bands, zoneWidth))
        .toList();
  }

  private List<String> relations() {
    return zones.phiDecisions().stream()
        .flatMap(decision -> PhiFigure.equations(zones, names, decision, decision.image()).stream())
        .toList();
  }

  private List<String> notes(ZoneRows rows) {
    List<String> notes = new ArrayList<>(spot == null ? List.of() : spot.notes());
    notes.add(
        run.instances().isEmpty()
            ? "No statement runs at these values."
            : (ScopLabels.valueKey(names, zones.scop()) + " Stacked bars are equal values.")
                .strip());
    if (zones.scop().context().definedBehaviour().fixParameters(run.parameters()).isEmpty()) {
      notes.add(
          "These values break the SCoP's assumptions, so the program may not behave as drawn.");
    }
    if (!zones.options().normalizePhi()) {
      notes.add("PHI normalisation is off: each PHI counts as a new value.");
    }
    List<IrInstruction> left = new ArrayList<>(zones.recursivePhis());
    left.removeAll(zones.normalizedPhis());
    if (!left.isEmpty()) {
      notes.add(
          "Recursive, and so not normalised: "
              + left.stream().map(names::value).collect(joining(", "))
              + ".");
    }
    zones
        .incompatibleArrays()
        .forEach(
            (array, reason) ->
                notes.add(names.sentence("Nothing is known of " + array + ": " + reason + ".")));
    if (run.isCut()) {
      notes.add(
          "Showing the first " + SmallRun.MAX_INSTANCES + " statement instances; the run goes on.");
    }
    if (!rows.cutArrays().isEmpty()) {
      notes.add(
          "Showing the first "
              + ZoneRows.MAX_ELEMENTS_OF_ARRAY
              + " elements touched in "
              + String.join(", ", rows.cutArrays())
              + ".");
    }
    return notes;
  }

  private String title() {
    return "Zones of " + names.function() + ScopLabels.at(names, run.parameters());
  }
}
