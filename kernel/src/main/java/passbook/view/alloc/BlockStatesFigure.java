package passbook.view.alloc;

import java.util.List;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.verify.registers.VerifierStep;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;

/** The input and output state of each block, as a verifier's last visit left them. */
record BlockStatesFigure(VerifierRun run) implements Figure {
  private static final int MAX_BLOCKS = 80;

  @Override
  public String altText() {
    return title() + ".";
  }

  @Override
  public int blockCount() {
    return run.allocation.lir().blockCount();
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n");
    for (VerifierStep visit : lastVisits(focus)) {
      text.append(
          Blocks.name(visit.block()) + " input: " + VerifierRun.spell(visit.input()) + "\n");
      text.append(
          Blocks.name(visit.block()) + " output: " + VerifierRun.spell(visit.output()) + "\n");
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Focus shown = focus.within(MAX_BLOCKS, block -> 1);
    Sheet sheet = new Sheet(title());
    sheet.noteBlocks(shown, blockCount());
    TextTable table = new TextTable(50, 390, 390);
    table.row(Palette.PANEL, "block", "input", "output");
    for (VerifierStep visit : lastVisits(shown)) {
      table.row(
          Palette.PAPER,
          Blocks.name(visit.block()),
          VerifierRun.spell(visit.input()),
          VerifierRun.spell(visit.output()));
    }
    return sheet.around(List.of(table.draw()));
  }

  private List<VerifierStep> lastVisits(Focus focus) {
    return IntStream.rangeClosed(focus.firstBlock(), focus.lastBlock())
        .map(run::lastVisit)
        .filter(index -> index >= 0)
        .mapToObj(run.visits::get)
        .toList();
  }

  private String title() {
    return run.title + ": each block's last states";
  }
}
