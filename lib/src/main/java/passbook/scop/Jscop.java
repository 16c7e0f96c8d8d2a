package passbook.scop;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Stream;
import passbook.scop.text.JscopImport;
import passbook.scop.text.JsonNode;
import passbook.source.Internal;
import passbook.source.SourceText;

/**
 * Polly's exchange format, in which a SCoP's context, schedules and accesses can be edited by hand.
 */
public final class Jscop {
  private Jscop() {}

  /**
   * The SCoP with the edits of a JSCoP text. Statements and accesses are matched by their order.
   */
  public static Scop apply(Scop scop, SourceText edited) {
    return apply(List.of(scop), edited).get(0);
  }

  /** The same, for a text that has no file. */
  public static Scop apply(Scop scop, String edited) {
    return apply(scop, new SourceText("JSCoP", edited));
  }

  /**
   * Edits the one SCoP of several that the text names, by its region and, if it gives one, its
   * function.
   */
  @Internal
  public static List<Scop> apply(List<Scop> scops, SourceText edited) {
    return edited.readWith(text -> apply(scops, text, true));
  }

  /** The same, but it reads neither the domains nor the kinds of access, as Polly does not. */
  @Internal
  public static List<Scop> applyLikePolly(List<Scop> scops, SourceText edited) {
    return edited.readWith(text -> apply(scops, text, false));
  }

  private static List<Scop> apply(List<Scop> scops, SourceText edited, boolean checksDescriptions) {
    JsonNode root = JsonNode.parse(edited);
    List<Scop> named =
        scops.size() == 1 ? scops : scops.stream().filter(scop -> isNamed(scop, root)).toList();
    List<String> choices =
        scops.stream().map(scop -> scop.region() + " in " + scop.function().name()).toList();
    root.require(
        named.size() == 1, "\"name\" and \"function\" must pick one of the SCoPs " + choices);
    return scops.stream()
        .map(
            scop ->
                scop.region().equals(named.get(0).region())
                    ? new JscopImport(scop, checksDescriptions).apply(root)
                    : scop)
        .toList();
  }

  /** The SCoP as a JSCoP text. */
  public static String export(Scop scop) {
    JsonObject root = new JsonObject();
    root.add(
        "arrays",
        list(scop.arrays().stream().filter(array -> !array.isScalar()).map(Jscop::array)));
    root.addProperty("context", scop.context().known().toString());
    root.addProperty("function", scop.function().name());
    root.addProperty("name", scop.region().toString());
    root.add("statements", list(scop.statements().stream().map(Jscop::statement)));
    return new GsonBuilder().disableHtmlEscaping().setPrettyPrinting().create().toJson(root) + "\n";
  }

  @Internal
  public static String kind(Access access) {
    return access.isRead() ? "read" : "write";
  }

  private static boolean isNamed(Scop scop, JsonNode root) {
    return root.get("name").text().equals(scop.region().toString())
        && (!root.members().containsKey("function")
            || root.get("function").text().equals(scop.function().name()));
  }

  private static JsonObject array(ScopArray array) {
    JsonObject json = new JsonObject();
    json.addProperty("name", array.name());
    json.add("sizes", list(array.sizes().stream().map(JsonPrimitive::new)));
    json.addProperty("type", array.elementType().toString());
    return json;
  }

  private static JsonObject statement(Statement statement) {
    JsonObject json = new JsonObject();
    json.add("accesses", list(statement.accesses().stream().map(Jscop::access)));
    json.addProperty("domain", statement.domain().toString());
    json.addProperty("name", statement.name());
    json.addProperty("schedule", statement.schedule().toString());
    return json;
  }

  private static JsonObject access(Access access) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", kind(access));
    json.addProperty("relation", access.relation().toString());
    return json;
  }

  private static JsonArray list(Stream<? extends JsonElement> elements) {
    JsonArray list = new JsonArray();
    elements.forEach(list::add);
    return list;
  }
}
