package passbook.view.explore;

import java.util.List;
import passbook.view.draw.Figure;

/** Several pictures of one program, for each setting of some switches. */
public interface Panes {
  /** A choice that the reader makes, and the index of the one that shows first. */
  record Switch(String name, List<String> choices, int initial) {}

  /** One pane. Two that are equal are drawn once. */
  record Pane(String name, Figure figure) {}

  String title();

  List<Switch> switches();

  /** The panes, given the index of a choice for each switch. Their names are always the same. */
  List<Pane> panes(List<Integer> setting);
}
