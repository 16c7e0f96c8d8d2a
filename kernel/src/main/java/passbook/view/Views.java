package passbook.view;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.source.PassbookException;

/** Makes pictures of the compiler's values. */
public final class Views {
  private Views() {}

  /** The picture of a value that draws itself; empty for any other value. */
  public static Optional<Picture> of(@Nullable Object value) {
    if (value instanceof Graph graph) {
      return Optional.of(new Picture(new GraphFigure(graph)));
    } else if (value instanceof Schedule schedule) {
      return Optional.of(new Picture(new ScheduleFigure(schedule)));
    }
    return value instanceof Picture picture ? Optional.of(picture) : Optional.empty();
  }

  /** Where each read could go, what kills it and where it went, under schedules of one graph. */
  public static Picture chart(Schedule... schedules) {
    return new Picture(new PlacementFigure(List.of(schedules)));
  }

  /**
   * Loads fonts and libraries, so that the first real picture is quick. It blocks, so call it on a
   * background thread. A machine without fonts is told so by its first real picture, not here.
   */
  public static void warmUp() {
    try {
      Typeface.requireFonts();
    } catch (PassbookException noFonts) {
      return;
    }
  }
}
