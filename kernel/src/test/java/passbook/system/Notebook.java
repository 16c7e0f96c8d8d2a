package passbook.system;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A notebook file. */
record Notebook(Path file) {
  /** Writes a notebook of code cells, none of which stops the others by failing. */
  static Notebook write(Path file, String... sources) throws IOException {
    List<Object> cells = new ArrayList<>();
    for (String source : sources) {
      cells.add(
          Map.of(
              "cell_type",
              "code",
              "id",
              "cell" + cells.size(),
              "execution_count",
              0,
              "metadata",
              Map.of("tags", List.of("raises-exception")),
              "outputs",
              List.of(),
              "source",
              source));
    }
    Map<String, Object> kernel =
        Map.of("kernelspec", Map.of("name", "passbook", "display_name", "Passbook"));
    Files.writeString(
        file,
        new Gson()
            .toJson(
                Map.of("nbformat", 4, "nbformat_minor", 5, "metadata", kernel, "cells", cells)));
    return new Notebook(file);
  }

  List<JsonObject> codeCells() throws IOException {
    return JsonParser.parseString(Files.readString(file))
        .getAsJsonObject()
        .getAsJsonArray("cells")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(cell -> cell.get("cell_type").getAsString().equals("code"))
        .toList();
  }

  static String sourceOf(JsonObject cell) {
    return cell.getAsJsonArray("source").asList().stream()
        .map(JsonElement::getAsString)
        .collect(joining());
  }

  /** Each code cell's outputs, as JSON text. */
  List<String> outputs() throws IOException {
    return codeCells().stream()
        .map(
            cell ->
                cell.getAsJsonArray("outputs").asList().stream()
                    .map(Object::toString)
                    .collect(joining()))
        .toList();
  }
}
