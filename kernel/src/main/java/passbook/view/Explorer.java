package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.source.Internal;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Sheet;
import passbook.view.explore.Panes;
import passbook.view.output.Frames;
import passbook.view.output.Html;
import passbook.view.output.SvgGraphics;

/**
 * One program at several stages, as linked panes with switches. Every setting is drawn beforehand,
 * so it needs no running kernel. An untrusted notebook shows the first setting, pane under pane.
 */
public final class Explorer implements Display {
  /** Past this, the switches keep their first setting. */
  private static final int MAX_WEIGHT = 8_000_000;

  private final Panes panes;
  private final List<Integer> initial;
  private final Map<String, Picture> pictures = new LinkedHashMap<>();

  @Internal
  public Explorer(Panes panes) {
    this.panes = panes;
    initial = panes.switches().stream().map(Panes.Switch::initial).toList();
    panes.panes(initial).forEach(pane -> pictures.put(pane.name(), new Picture(pane.figure())));
  }

  @Override
  public String html() {
    return html(panes.switches(), settings())
        .or(() -> html(List.of(), List.of(initial)))
        .orElseThrow();
  }

  /** Empty if there are several settings, and they are too large together. */
  private Optional<String> html(List<Panes.Switch> switches, List<List<Integer>> settings) {
    Frames frames = new Frames();
    Map<Figure, Integer> numbers = new HashMap<>();
    Map<String, List<Integer>> framesOfPane = new HashMap<>();
    for (List<Integer> setting : settings) {
      if (frames.weight() > MAX_WEIGHT) {
        return Optional.empty();
      }
      for (Panes.Pane pane : panes.panes(setting)) {
        framesOfPane
            .computeIfAbsent(pane.name(), name -> new ArrayList<>())
            .add(
                numbers.computeIfAbsent(
                    pane.figure(), figure -> frames.add(new Picture(figure).render())));
      }
    }
    boolean isCut = switches.size() < initial.size();
    StringBuilder content =
        new StringBuilder(
            Html.heading(panes.title(), isCut ? "It is too large for switches." : ""));
    switches.forEach(
        each -> content.append(Html.choice(each.name(), each.choices(), each.initial())));
    pictures.forEach(
        (name, picture) ->
            content.append(
                Html.pane(
                    name, Html.image(picture.render()), requireNonNull(framesOfPane.get(name)))));
    return Optional.of(Html.live("panes", content.toString(), frames));
  }

  /** Every setting of the switches, of which the last turns fastest. */
  private List<List<Integer>> settings() {
    List<List<Integer>> settings = List.of(List.of());
    for (Panes.Switch each : panes.switches()) {
      settings =
          settings.stream()
              .flatMap(
                  start ->
                      IntStream.range(0, each.choices().size())
                          .mapToObj(
                              choice -> Stream.concat(start.stream(), Stream.of(choice)).toList()))
              .toList();
    }
    return settings;
  }

  @Override
  public String text() {
    return Picture.cut(pictures.values().stream().map(Picture::text).collect(joining("\n")));
  }

  /** The panes, two abreast. */
  @Override
  public Optional<String> image() {
    List<Drawing> drawings = pictures.values().stream().map(Picture::drawing).toList();
    List<Drawing> rows = new ArrayList<>();
    for (int first = 0; first < drawings.size(); first += 2) {
      rows.add(Drawing.beside(drawings.subList(first, Math.min(first + 2, drawings.size()))));
    }
    return Optional.of(
        Picture.oneLine(
            SvgGraphics.render(Sheet.onPaper(Drawing.stack(rows), 0), panes.title()).svg()));
  }

  /** Writes a {@code .html} page, which works without Jupyter. */
  public void save(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".html")) {
      throw new PassbookException("cannot save " + file + ": the name must end in .html");
    }
    OutputFiles.replace(file, Html.page(panes.title(), html()).getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return text();
  }
}
