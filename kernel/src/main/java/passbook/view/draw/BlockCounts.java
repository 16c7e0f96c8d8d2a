package passbook.view.draw;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import passbook.graph.Blocks;

/** How often a run entered each block, to lay over a picture of the code. */
public record BlockCounts(List<Long> counts) {
  /** For a picture of code that has not run. */
  public static final BlockCounts NONE = new BlockCounts(List.of());

  public boolean isEmpty() {
    return counts.isEmpty();
  }

  public long of(int block) {
    return counts.get(block);
  }

  /** As in {@code 8,000×}. */
  public static String times(long count) {
    return String.format(Locale.ROOT, "%,d×", count);
  }

  /** For a narrow cell: {@code 8K}. */
  public static String brief(long count) {
    return NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT).format(count);
  }

  /** A line of text for each block. */
  public String text() {
    return IntStream.range(0, counts.size())
        .mapToObj(block -> Blocks.name(block) + " ran " + times(of(block)) + "\n")
        .collect(joining());
  }

  /** A shade whose strength is the count's share of the hottest block's. */
  public Color heat(long count, Sheet sheet) {
    sheet.shade("ran often (stronger is more often)", Palette.tint(Palette.PURPLE, 0.6));
    long hottest = counts.stream().reduce(1L, Math::max);
    return Palette.tint(Palette.PURPLE, 0.6 * Math.sqrt(Math.min(1, count / (double) hottest)));
  }
}
