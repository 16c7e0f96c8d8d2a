package passbook.view.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import passbook.view.draw.Subject;

/**
 * The pictures of one output, packed for {@code pictures.js}. Each line of SVG and each mark is
 * stored once, and a frame lists runs of them, so a step costs only what it changes.
 */
public final class Frames {
  private static final int MAX_TIP_CHARACTERS = 1_200;
  private static final Gson JSON = new Gson();

  private final Map<Object, Integer> parts = new LinkedHashMap<>();
  private final Map<String, String> digests = new HashMap<>();
  private final List<Map<String, Object>> frames = new ArrayList<>();
  private int weight;

  /** Adds a picture, and returns its number. */
  public int add(Rendering picture) {
    return add(picture, DarkTheme.addTo(picture.svg()).lines());
  }

  /** Adds a picture whose image the page has already. */
  public int addOverlay(Rendering picture) {
    return add(picture, Stream.empty());
  }

  private int add(Rendering picture, Stream<String> lines) {
    Map<String, Object> frame = new LinkedHashMap<>();
    frame.put("width", picture.width());
    frame.put("height", picture.height());
    frame.put("alt", picture.altText());
    frame.put("svg", runs(lines));
    frame.put("marks", runs(picture.marks().stream().map(this::packed)));
    frame.put(
        "folds",
        picture.folds().stream()
            .map(fold -> List.of(fold.top(), fold.bottom(), fold.label()))
            .toList());
    frames.add(frame);
    return frames.size() - 1;
  }

  /** About how many characters the frames have before they are compressed. */
  public int weight() {
    return weight;
  }

  /** JSON, compressed by gzip, in Base64. */
  String pack() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream zipped = new GZIPOutputStream(bytes)) {
      zipped.write(JSON.toJson(List.of(parts.keySet(), frames)).getBytes(UTF_8));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible); // It writes to memory.
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private List<Object> packed(Rendering.Mark mark) {
    Subject subject = mark.subject();
    Rectangle bounds = mark.bounds();
    return List.of(
        List.of(bounds.x, bounds.y, bounds.width, bounds.height),
        mark.line(),
        digests(subject.names()),
        digests(subject.within()),
        digests(subject.needs()),
        Markup.shorten(subject.tip(), MAX_TIP_CHARACTERS));
  }

  private List<String> digests(List<String> names) {
    return names.stream().map(name -> digests.computeIfAbsent(name, Frames::digest)).toList();
  }

  /** The first 48 bits of a hash, which keep the names of one page apart. */
  private static String digest(String name) {
    long hash = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).getMostSignificantBits();
    return Long.toString(hash >>> 16, Character.MAX_RADIX);
  }

  /** Pairs of numbers: where a run of stored parts starts, and how long it is. */
  private List<Integer> runs(Stream<?> wanted) {
    List<Integer> runs = new ArrayList<>();
    for (Object part : wanted.toList()) {
      if (parts.putIfAbsent(part, parts.size()) == null) {
        weight += part.toString().length();
      }
      int index = requireNonNull(parts.get(part));
      int last = runs.size() - 1;
      if (last > 0 && runs.get(last - 1) + runs.get(last) == index) {
        runs.set(last, runs.get(last) + 1);
      } else {
        runs.addAll(List.of(index, 1));
        weight += 8;
      }
    }
    return runs;
  }
}
