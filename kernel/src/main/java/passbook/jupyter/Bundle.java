package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import passbook.course.Credit;
import passbook.shell.Shell;
import passbook.source.PassbookException;
import passbook.view.Displays;
import passbook.view.Picture;

/** A value as Jupyter takes it: its content for each of some MIME types, plain text among them. */
record Bundle(Map<String, Object> contents) {
  private static final String TEXT = "text/plain";

  private static final String PNG = "image/png";

  /** What the course's {@code nbgrader_config.py} looks for among a cell's outputs. */
  private static final String CREDIT_TYPE = "application/vnd.passbook.credit+json";

  /** A value as a picture if it has one, and always as text. */
  static Bundle of(Object value, Supplier<String> expression) {
    Map<String, Object> contents = new HashMap<>(Displays.forms(value, expression));
    Optional<byte[]> png = Displays.pngOf(value);
    contents.computeIfAbsent(
        TEXT, type -> png.isPresent() ? value.getClass().getSimpleName() : Shell.textOf(value));
    png.ifPresent(bytes -> contents.put(PNG, base64(bytes)));
    if (value instanceof Credit credit) {
      contents.put(CREDIT_TYPE, Map.of("earned", credit.earned(), "outOf", credit.outOf()));
    }
    return new Bundle(contents);
  }

  /** A value in the types asked for. Text or bytes are taken to be content of that type. */
  static Bundle of(Object value, List<String> types) {
    Map<String, Object> own = of(value, () -> "").contents;
    Map<String, Object> asked = new HashMap<>(types.isEmpty() ? own : Map.of());
    asked.put(
        TEXT,
        value instanceof byte[] bytes && !types.isEmpty()
            ? bytes.length + " bytes"
            : own.getOrDefault(TEXT, ""));
    for (String type : types) {
      if (!type.matches("[\\w.+-]+/[\\w.+-]+")) {
        throw new PassbookException("'" + type + "' is not a MIME type, as text/html is");
      }
      boolean isContent = value instanceof CharSequence || value instanceof byte[];
      asked.put(type, !isContent && own.containsKey(type) ? own.get(type) : contentOf(value, type));
    }
    return new Bundle(asked);
  }

  private static Object contentOf(Object value, String type) {
    boolean isText = type.matches("text/.*|.*[/+](json|xml|javascript)");
    if (value instanceof byte[] bytes) {
      return isText ? contentOf(new String(bytes, UTF_8), type) : base64(bytes);
    }
    Optional<Picture> picture = Displays.pictureOf(value);
    if (!(value instanceof CharSequence)
        && (picture.isPresent() || type.startsWith("image/") || !isText)) {
      throw new PassbookException(
          "a " + value.getClass().getSimpleName() + " cannot be shown as " + type);
    }
    try {
      return type.endsWith("json") ? JsonParser.parseString(value.toString()) : value.toString();
    } catch (JsonParseException malformed) {
      throw new PassbookException("the text to show as " + type + " is not JSON");
    }
  }

  DisplayData data() {
    DisplayData data = new DisplayData();
    contents.forEach(data::putData);
    return data;
  }

  long length() {
    return contents.values().stream().mapToLong(content -> content.toString().length()).sum();
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
