package passbook.view.draw;

import java.util.List;

/** A pass, told one step at a time. It does no work until it is asked for its steps. */
public interface Story {
  String title();

  /** At least one step, in the order in which they happened. */
  List<Step> steps();

  /**
   * One moment of the pass.
   *
   * @param caption what happened, and why
   */
  record Step(String caption, Figure figure) {}
}
