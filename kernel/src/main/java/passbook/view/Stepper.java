package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import passbook.source.Internal;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;
import passbook.view.draw.Story;
import passbook.view.output.Frames;
import passbook.view.output.Html;
import passbook.view.output.Rendering;

/**
 * A pass, step by step. A notebook shows it with a slider; an untrusted one, which runs no script,
 * shows each step folded under its caption, with as many pictures as fit in 400 KB. Steps are
 * counted from 1.
 */
public final class Stepper implements Display {
  private static final int MAX_STEPS_SHOWN = 400;
  private static final int MAX_WEIGHT = 4_000_000;

  /** Steps after the first get a plain image only while the whole output stays below this. */
  private static final int ROOM = 380_000;

  private final Story story;
  private final int first;
  private final int last;
  private final UnaryOperator<Picture> narrowing;
  private final String expression;

  @Internal
  public Stepper(Story story) {
    this(new Remembered(story), 1, Integer.MAX_VALUE, UnaryOperator.identity(), "");
  }

  private Stepper(
      Story story, int first, int last, UnaryOperator<Picture> narrowing, String expression) {
    this.story = story;
    this.first = first;
    this.last = last;
    this.narrowing = narrowing;
    this.expression = expression;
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
    return new Stepper(story, first, last, narrowing, "");
  }

  /** The same steps, showing blocks {@code first} to {@code last} only: 2 and 5 for B2 to B5. */
  public Stepper blocks(int first, int last) {
    int most = story.steps().stream().mapToInt(step -> step.figure().blockCount()).max().orElse(1);
    if (first < 0 || first > last || first >= most) {
      throw Picture.noSuchBlocks(first, last, most);
    }
    return new Stepper(
        story, this.first, this.last, picture -> picture.blocksAmong(first, last), "");
  }

  @Override
  public String html() {
    Frames frames = new Frames();
    List<Rendering> pictures = new ArrayList<>();
    for (int step = first;
        step <= lastStep() && pictures.size() < MAX_STEPS_SHOWN && frames.weight() < MAX_WEIGHT;
        step++) {
      Rendering picture = step(step).render();
      pictures.add(picture);
      frames.add(picture);
    }
    int others = Html.live("steps", content(pictures, 0), frames).length() + text().length();
    int room = ROOM - others - image().orElseThrow().length();
    return Html.live("steps", content(pictures, room), frames);
  }

  private String content(List<Rendering> pictures, int room) {
    int lastShown = first + pictures.size() - 1;
    StringBuilder content = new StringBuilder(Html.heading(story.title(), note(lastShown)));
    for (int step = first; step <= lastShown; step++) {
      String image = step == first || room > 0 ? Html.image(pictures.get(step - first)) : "";
      room -= step == first ? 0 : image.length();
      boolean fits = step == first || (room > 0 && !image.isEmpty());
      content.append(
          Html.step(heading(step), fits ? image : "Run the cell to see it.", step == first));
    }
    return content + Picture.advice(expression, advice(pictures.get(0), lastShown));
  }

  /** The steps that follow those shown, and the blocks that the first step leaves out. */
  private List<String> advice(Rendering firstPicture, int lastShown) {
    List<String> calls = new ArrayList<>();
    if (lastShown < size()) {
      int end = Math.min(size(), lastShown + 1 + lastShown - first);
      calls.add("steps(" + (lastShown + 1) + ", " + end + ")");
    }
    firstPicture.advice().stream().filter(call -> call.startsWith("blocks")).forEach(calls::add);
    return calls;
  }

  /** The last step. */
  @Override
  public Optional<String> image() {
    return step(lastStep()).image();
  }

  @Internal
  @Override
  public Stepper givenBy(String expression) {
    return new Stepper(story, first, last, narrowing, expression);
  }

  /** The captions. {@code step(n).text()} has the state at one step. */
  @Override
  public String text() {
    StringBuilder text = new StringBuilder(story.title()).append('\n');
    for (int step = first; step <= lastStep(); step++) {
      text.append(heading(step)).append('\n');
    }
    return Picture.cut(text.toString());
  }

  /**
   * Writes a {@code .html} page with the slider, or a picture for each step: {@code scan.png} gives
   * {@code scan-01.png}, {@code scan-02.png} and so on.
   */
  public void save(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = Math.max(name.lastIndexOf('.'), 0);
    if (name.substring(dot).equalsIgnoreCase(".html")) {
      OutputFiles.replace(file, Html.page(story.title(), html()).getBytes(UTF_8));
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
        : "Showing steps " + first + " to " + lastShown + ".";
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
