package passbook.view.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.source.Interruption;
import passbook.verify.RegisterFinding;
import passbook.verify.RegisterVerdict;
import passbook.view.draw.Band;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;

/** An allocation with its verdict, in bands that wrap like the staves of a score. */
public final class AllocationFigure implements Figure {
  private static final int MAX_INSTRUCTIONS = 360;
  private static final int MAX_FINDINGS_IN_WORDS = 3;
  private static final int BAND_WIDTH = 800;
  private static final int WIDEST_COLUMN = 52;

  private final RegisterVerdict verdict;
  private final Allocation allocation;
  private final Lir lir;

  private final BlockCounts counts;

  public AllocationFigure(RegisterVerdict verdict) {
    this(verdict, BlockCounts.NONE);
  }

  public AllocationFigure(RegisterVerdict verdict, BlockCounts counts) {
    this.counts = counts;
    this.verdict = verdict;
    this.allocation = verdict.allocation();
    this.lir = allocation.lir();
  }

  @Override
  public String altText() {
    return title() + ". " + verdict;
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n" + verdict + "\n");
    text.append(focus.note(blockCount()))
        .append(allocation.intervals().isEmpty() ? "\n" : "\nintervals\n");
    int from = lir.start(focus.firstBlock());
    int to = lir.end(focus.lastBlock());
    for (Interval interval : allocation.intervals()) {
      if (interval.from() < to && interval.to() > from) {
        text.append("  " + lir.value(interval.value()) + " in " + interval.storage());
        interval.ranges().forEach(range -> text.append(" " + range));
        text.append('\n');
      }
    }
    text.append("what each instruction finds in the registers\n");
    RegisterGrid grid = new RegisterGrid(verdict);
    for (int position = from; position < to; position += 2) {
      Interruption.poll();
      text.append("  " + position + " " + Blocks.name(lir.blockOf(position / 2)));
      text.append(" " + lir.instruction(position / 2).op() + " |" + grid.describe(position) + "\n");
    }
    return text + counts.text();
  }

  @Override
  public Drawing draw(Focus wanted) {
    Focus focus = fit(wanted);
    Sheet sheet = new Sheet(verdict.isValid() ? "Allocation" + facts() : title());
    int first = lir.first(focus.firstBlock());
    int end = Math.min(lir.last(focus.lastBlock()) + 1, first + MAX_INSTRUCTIONS);
    noteVerdict(sheet);
    sheet.noteBlocks(focus, blockCount());
    sheet.note(end > lir.last(focus.lastBlock()) ? "" : "Cut at position " + 2 * end + ".");

    int narrowest = Math.max(Typeface.SMALL.width("v" + lir.values().size()) + 4, 26);
    int bandCount = divideUp(end - first, BAND_WIDTH / narrowest);
    int perBand = divideUp(end - first, bandCount);
    int columnWidth = Math.min(BAND_WIDTH / perBand, WIDEST_COLUMN);
    RegisterGrid grid = new RegisterGrid(verdict);
    LirSubjects subjects = new LirSubjects(allocation);
    List<Drawing> bands = new ArrayList<>();
    for (int start = first; start < end; start += perBand) {
      Band band = new Band(2 * start, 2 * Math.min(start + perBand, end), columnWidth / 2.0);
      bands.add(new AllocationChart(allocation, subjects, band, sheet).draw(grid, counts));
    }
    return sheet.around(bands);
  }

  @Override
  public int blockCount() {
    return lir.blockCount();
  }

  private static int divideUp(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }

  /** As many blocks as fit: the first ones, unless that would hide every finding. */
  private Focus fit(Focus wanted) {
    IntUnaryOperator size = block -> lir.last(block) - lir.first(block) + 1;
    Focus head = wanted.within(MAX_INSTRUCTIONS, size);
    return verdict.findings().stream()
        .map(finding -> lir.blockOf(finding.site().instruction()))
        .filter(wanted::shows)
        .findFirst()
        .filter(block -> !head.shows(block))
        .map(block -> new Focus(block, wanted.lastBlock(), Set.of()).within(MAX_INSTRUCTIONS, size))
        .orElse(head);
  }

  private void noteVerdict(Sheet sheet) {
    List<RegisterFinding> findings = verdict.findings();
    sheet.note(findings.isEmpty() ? "The verifier finds each value where it is read." : "");
    findings.stream()
        .limit(MAX_FINDINGS_IN_WORDS)
        .forEach(finding -> sheet.note("Fault: " + finding.describe(allocation) + "."));
    if (findings.size() > MAX_FINDINGS_IN_WORDS) {
      sheet.note("The text form lists all " + findings.size() + " faults.");
    }
  }

  private String title() {
    return (verdict.isValid() ? "Valid" : "Invalid") + " allocation" + facts();
  }

  private String facts() {
    return (" of " + lir.method() + " on " + lir.machine() + ": " + allocation.counts())
        + verdict.loadedVerifier().map(name -> " (judged by " + name + ")").orElse("");
  }
}
