package passbook.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;

/** Builds the JSON that commands print, with its keys in the order given. */
public final class Json {
  private static final Gson GSON =
      new GsonBuilder().disableHtmlEscaping().setPrettyPrinting().create();

  private Json() {}

  /** An object of alternating keys and values. A key whose value is null is left out. */
  public static JsonObject of(@Nullable Object... keysAndValues) {
    return with(new JsonObject(), keysAndValues);
  }

  /** Adds alternating keys and values to an object, and returns it. */
  static JsonObject with(JsonObject object, @Nullable Object... keysAndValues) {
    for (int index = 0; index < keysAndValues.length; index += 2) {
      Object value = keysAndValues[index + 1];
      if (value != null) {
        object.add(
            (String) keysAndValues[index],
            value instanceof JsonElement element ? element : GSON.toJsonTree(value));
      }
    }
    return object;
  }

  static JsonObject method(Method method) {
    return of(
        "name",
        method.name(),
        "class",
        method.owner().replace('/', '.'),
        "descriptor",
        method.descriptor());
  }

  public static String print(JsonElement element) {
    return GSON.toJson(element);
  }
}
