package passbook.view.schedule;

import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.schedule.KillMapping;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.graph.BlockDiagram;
import passbook.view.graph.BlockTable;

/**
 * The blocks with their kill maps, just after one update. Every block has a row for every location
 * from the first step on, so that nothing moves.
 *
 * @param now the index of the update
 */
record KillMapFigure(String title, Blocks blocks, List<KillMapping.Update> updates, int now)
    implements Figure {
  private static final int BLOCKS_ON_PAGE = 9;

  /** With more locations than this, those that stay the same on a page are left out. */
  private static final int MAX_UNFOLDED = 4;

  private static final int MAX_LOCATIONS = 10;
  private static final int LOCATION_WIDTH = 120;
  private static final int KILLER_WIDTH = 140;

  @Override
  public String altText() {
    return title + ", up to the map of " + Blocks.name(current().block()) + ".";
  }

  @Override
  public String text(Focus focus) {
    KillMapping.Update update = current();
    StringBuilder text = new StringBuilder("The map of " + Blocks.name(update.block()) + "\n");
    update
        .after()
        .forEach(
            (location, killer) ->
                text.append("  " + location + ": " + Labels.killer(blocks, killer) + "\n"));
    return text.toString();
  }

  @Override
  public int blockCount() {
    return blocks.size();
  }

  @Override
  public Drawing draw(Focus focus) {
    List<Focus> pages = focus.split(BLOCKS_ON_PAGE);
    Focus page =
        pages.stream()
            .filter(each -> each.lastBlock() >= current().block())
            .findFirst()
            .orElse(pages.get(pages.size() - 1));
    Map<Integer, Map<Location, Node>> maps = new HashMap<>();
    updates.subList(0, now + 1).forEach(update -> maps.put(update.block(), update.after()));
    List<Location> all =
        updates.stream()
            .filter(update -> page.shows(update.block()))
            .flatMap(update -> update.after().keySet().stream())
            .distinct()
            .toList();
    List<Location> varying = all.stream().filter(location -> varies(location, page)).toList();
    List<Location> locations =
        (all.size() <= MAX_UNFOLDED || varying.isEmpty() ? all : varying)
            .stream().limit(MAX_LOCATIONS).toList();

    Sheet sheet = new Sheet(title);
    sheet.shade("this step's block", Palette.tint(Palette.MARK, 0.35));
    sheet.shade("new killer in this step", Palette.KILL);
    sheet.note(
        "A row gives a location's last killer at the block's end; a dash means that the map has none, and … that the block is still to come.");
    sheet.note(
        locations.size() < all.size()
            ? "Showing "
                + locations.size()
                + " of "
                + all.size()
                + " locations, preferring those that change here; step(n).text() has them all."
            : "");
    int width =
        locations.stream()
                .mapToInt(location -> Typeface.SMALL.width(name(location)))
                .max()
                .orElse(0)
            + KILLER_WIDTH
            + 55;
    return sheet.around(
        List.of(
            new BlockDiagram(blocks, block -> List.of(), page, sheet)
                .layOut(
                    block ->
                        locations.stream()
                            .map(location -> row(block, location, maps.get(block)))
                            .toList(),
                    width)));
  }

  private BlockTable.Row row(int block, Location location, @Nullable Map<Location, Node> map) {
    if (map == null) {
      return new BlockTable.Row(name(location), "…", "", Palette.PAPER);
    }
    Node killer = map.get(location);
    boolean isCurrent = block == current().block();
    boolean isNew =
        isCurrent
            && killer != null
            && (!killer.equals(current().before().get(location))
                || (!current().closesLoop()
                    && killer.is(Opcode.MERGE)
                    && blocks.blockOf(killer) == block));
    Color shade = isCurrent ? Palette.tint(Palette.MARK, 0.35) : Palette.PAPER;
    return new BlockTable.Row(
        name(location),
        killer == null ? "–" : Typeface.PLAIN.fit(Labels.killer(blocks, killer), KILLER_WIDTH),
        isNew ? "new" : "",
        isNew ? Palette.KILL : shade,
        killer == null ? Subject.NONE : Subjects.node(blocks.graph(), killer));
  }

  private boolean varies(Location location, Focus page) {
    return updates.stream()
            .filter(update -> page.shows(update.block()))
            .flatMap(update -> Stream.of(update.before(), update.after()))
            .map(map -> Optional.ofNullable(map.get(location)))
            .distinct()
            .count()
        > 1;
  }

  private static String name(Location location) {
    return Typeface.SMALL.fit(location.toString(), LOCATION_WIDTH);
  }

  private KillMapping.Update current() {
    return updates.get(now);
  }
}
