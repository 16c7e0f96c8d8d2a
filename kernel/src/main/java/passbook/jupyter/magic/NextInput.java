package passbook.jupyter.magic;

import java.util.Map;

/** A magic's wish that the notebook replace the text of its cell. */
public record NextInput(String text, String note) {
  /** The entry of the reply's {@code payload} that says so. */
  public Map<String, Object> payload() {
    return Map.of("source", "set_next_input", "text", text, "replace", true);
  }

  /** What is shown under the cell. */
  @Override
  public String toString() {
    return note;
  }
}
