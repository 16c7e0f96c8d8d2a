package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Part;
import passbook.scop.detect.Parts;
import passbook.scop.detect.Region;
import passbook.scop.scev.Loop;

/**
 * Gives each statement its timepoints. Going inwards, a loop adds its counter and a sequence adds
 * the position in it; a sequence of one adds nothing. Shorter vectors are padded with zeros.
 */
final class Timepoints {
  private final Region region;
  private final Map<PendingStatement, List<String>> vectors = new HashMap<>();

  Timepoints(Candidate candidate, List<PendingStatement> drafts) {
    region = candidate.region();
    Map<Part, Integer> ranks = new HashMap<>();
    candidate.parts(Parts.Order.REVERSE_POSTORDER).forEach(part -> ranks.put(part, ranks.size()));
    place(
        drafts.stream()
            .sorted(Comparator.comparing(draft -> requireNonNull(ranks.get(draft.part()))))
            .toList(),
        0,
        List.of());
  }

  /** The schedule, from an unnamed tuple. */
  IslMap of(PendingStatement draft, Parameters parameters) {
    List<String> vector = requireNonNull(vectors.get(draft));
    int length = vectors.values().stream().mapToInt(List::size).max().orElseThrow();
    String equations =
        IntStream.range(0, length)
            .mapToObj(
                index ->
                    " and o" + index + " = " + (index < vector.size() ? vector.get(index) : "0"))
            .collect(joining("", "true", ""));
    return parameters.pairs(region.loopsAround(draft.part().entry()).size(), length, equations);
  }

  /** Places the statements of one loop body, where each inner loop counts as one item. */
  private void place(List<PendingStatement> body, int depth, List<String> prefix) {
    Map<Object, List<PendingStatement>> items = new LinkedHashMap<>();
    for (PendingStatement draft : body) {
      List<Loop> loops = region.loopsAround(draft.part().entry());
      items
          .computeIfAbsent(
              loops.size() > depth ? loops.get(depth) : draft, unused -> new ArrayList<>())
          .add(draft);
    }
    int position = 0;
    for (Map.Entry<Object, List<PendingStatement>> item : items.entrySet()) {
      List<String> vector = new ArrayList<>(prefix);
      if (items.size() > 1) {
        vector.add(String.valueOf(position++));
      }
      if (item.getKey() instanceof PendingStatement draft) {
        vectors.put(draft, vector);
      } else {
        vector.add("i" + depth);
        place(item.getValue(), depth + 1, vector);
      }
    }
  }
}
