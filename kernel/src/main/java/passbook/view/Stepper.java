package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import passbook.source.Internal;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;
import passbook.view.draw.Story;
import passbook.view.output.Slider;

/**
 * A pass, step by step. A notebook shows it with a slider; an untrusted one, which runs no script,
 * shows each step folded under its caption. Steps are counted from 1.
 */
public final class Stepper implements Display {
  private static final int MAX_HTML_CHARACTERS = 1_700_000;
  private static final int MAX_STEPS_SHOWN = 200;

  private final Story story;
  private final int first;
  private final int last;
  private final UnaryOperator<Picture> narrowing;

  @Internal
  public Stepper(Story story) {
    this(new Remembered(story), 1, Integer.MAX_VALUE, UnaryOperator.identity());
  }

  private Stepper(Story story, int first, int last, UnaryOperator<Picture> narrowing) {
    this.story = story;
    this.first = first;
    this.last = last;
    this.narrowing = narrowing;
  }

  /** The number of steps that the whole pass took. */
  public int size() {
    return story.steps().size();
  }

  /** What happened in one step, and why. */
  public String caption(int step) {
    requireSteps(step, step);
    return story.steps().get(step - 1).caption();
  }

  /** The picture of one step. */
  public Picture step(int step) {
    requireSteps(step, step);
    return narrowing.apply(new Picture(story.steps().get(step - 1).figure()));
  }

  /** The same stepper, from step {@code first} to step {@code last} only. */
  public Stepper steps(int first, int last) {
    requireSteps(first, last);
    return new Stepper(story, first, last, narrowing);
  }

  /** The same steps, showing blocks {@code first} to {@code last} only: 2 and 5 for B2 to B5. */
  public Stepper blocks(int first, int last) {
    int most = story.steps().stream().mapToInt(step -> step.figure().blockCount()).max().orElse(1);
    if (first < 0 || first > last || first >= most) {
      throw Picture.noSuchBlocks(first, last, most);
    }
    return new Stepper(story, this.first, this.last, picture -> picture.blocksAmong(first, last));
  }

  @Override
  public String html() {
    StringBuilder frames = new StringBuilder();
    int step = first;
    for (; step <= lastStep() && step - first < MAX_STEPS_SHOWN; step++) {
      String frame = Slider.frame(heading(step), step(step).html(), step == first);
      if (step > first && frames.length() + frame.length() > MAX_HTML_CHARACTERS) {
        break;
      }
      frames.append(frame);
    }
    return Slider.around(story.title(), note(step - 1), frames.toString());
  }

  /** The captions. {@code step(n).text()} has the state at one step. */
  @Override
  public String text() {
    StringBuilder text = new StringBuilder(story.title()).append('\n');
    for (int step = first; step <= lastStep(); step++) {
      text.append(heading(step)).append('\n');
    }
    return Picture.cut(text.toString(), "steps(first, last)");
  }

  /**
   * Writes a {@code .html} page with the slider, or a picture for each step: {@code scan.png} gives
   * {@code scan-01.png}, {@code scan-02.png} and so on.
   */
  public void save(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = Math.max(name.lastIndexOf('.'), 0);
    if (name.substring(dot).equalsIgnoreCase(".html")) {
      OutputFiles.replace(file, Slider.page(story.title(), html()).getBytes(UTF_8));
      return;
    }
    if (!name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(svg|png|dot)")) {
      throw new PassbookException(
          "cannot save " + file + ": the name must end in .html, .svg or .png");
    }
    String pattern = "%s-%0" + String.valueOf(size()).length() + "d%s";
    for (int step = first; step <= lastStep(); step++) {
      String numbered =
          String.format(Locale.ROOT, pattern, name.substring(0, dot), step, name.substring(dot));
      step(step).save(file.resolveSibling(numbered));
    }
  }

  @Override
  public String toString() {
    return text();
  }

  private int lastStep() {
    return Math.min(last, size());
  }

  private String heading(int step) {
    return "Step " + step + " of " + size() + ". " + caption(step);
  }

  private String note(int lastShown) {
    return first == 1 && lastShown == size()
        ? ""
        : "Showing steps " + first + " to " + lastShown + "; steps(first, last) shows others.";
  }

  private void requireSteps(int from, int to) {
    if (from < 1 || from > to || to > size()) {
      throw new PassbookException(
          (from == to ? "there is no step " + from : "cannot show steps " + from + " to " + to)
              + (": the steps run from 1 to " + size()));
    }
  }

  /** Runs the pass once, however many steps are asked for. */
  private static final class Remembered implements Story {
    private final Story story;
    private List<Step> steps = List.of();

    Remembered(Story story) {
      this.story = story;
    }

    @Override
    public String title() {
      return story.title();
    }

    @Override
    public synchronized List<Step> steps() {
      if (steps.isEmpty()) {
        steps = List.copyOf(story.steps());
      }
      return steps;
    }
  }
}
