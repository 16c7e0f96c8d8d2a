package passbook.view.zone;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import passbook.scop.Access;
import passbook.scop.ScopArray;

/**
 * One row of the zone timeline: an array element or a scalar.
 *
 * @param spans what it holds, with each PHI left as itself
 * @param normalized what it holds after normalisation; empty if that is no different
 * @param unused where its content is overwritten before anything reads it; these have no value
 */
record ZoneRow(
    String label,
    ScopArray array,
    List<ZoneRow.Mark> marks,
    List<ZoneRow.Span> spans,
    List<ZoneRow.Span> normalized,
    List<ZoneRow.Span> unused) {
  /** An access by the instance with this number. */
  record Mark(int instance, Access.Kind kind) {}

  /** A value that is held from one zone up to, but not including, another. */
  record Span(int from, int to, String value) {}

  boolean isScalar() {
    return array.isScalar();
  }

  /** The values that the analysis compares in the end. */
  List<Span> finalSpans() {
    return normalized.isEmpty() ? spans : normalized;
  }

  /** Joins the zones in which each value is held into spans, ordered by their start. */
  static List<Span> spansOf(Map<String, BitSet> zonesByValue) {
    List<Span> spans = new ArrayList<>();
    zonesByValue.forEach(
        (value, zones) -> {
          for (int from = zones.nextSetBit(0);
              from >= 0;
              from = zones.nextSetBit(zones.nextClearBit(from))) {
            spans.add(new Span(from, zones.nextClearBit(from), value));
          }
        });
    spans.sort(Comparator.comparingInt(Span::from).thenComparing(Span::value));
    return spans;
  }
}
