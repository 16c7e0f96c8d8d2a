package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.Map;

/**
 * The cell that {@code %load} fills, to edit and run in a test's kernel, as in {@code
 * LoadedPass.load(client, "Scheduler").replace("a < b", "a <= b").run()}, which binds {@code mine}.
 */
record LoadedPass(Client client, String source) {
  static LoadedPass load(Client client, String name) {
    JsonObject reply = client.ask("execute_request", Map.of("code", "%load " + name));
    assertThat(reply.get("status").getAsString()).as("%s", reply).isEqualTo("ok");
    JsonObject payload = reply.getAsJsonArray("payload").get(0).getAsJsonObject();
    return new LoadedPass(client, payload.get("text").getAsString());
  }

  /** The cell with a piece of text, which must occur exactly once, replaced. */
  LoadedPass replace(String old, String changed) {
    assertThat(source).containsOnlyOnce(old);
    return new LoadedPass(client, source.replace(old, changed));
  }

  /** The number of the first line that has a piece of text. */
  int lineOf(String text) {
    assertThat(source).contains(text);
    return source.substring(0, source.indexOf(text)).split("\n", -1).length;
  }

  /** Runs the cell, which must give no error and no warning. */
  void run() {
    assertThat(client.run(source))
        .filteredOn(answer -> !answer.type().equals("execute_input"))
        .isEmpty();
  }
}
