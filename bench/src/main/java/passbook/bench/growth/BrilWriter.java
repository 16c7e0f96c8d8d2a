package passbook.bench.growth;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import passbook.source.SourceText;

/** Writes a Bril function in both of its forms. A field is an offset from one pointer. */
final class BrilWriter implements MethodWriter {
  private static final String POINTER = "ptr<int>";

  private final StringBuilder text = new StringBuilder();
  private final List<String> json = new ArrayList<>();
  private int labels;

  BrilWriter(MethodShape shape, int size) {
    constant("zero", 0);
    shape.write(this, size);
    effect("ret", List.of("v0"), List.of());
  }

  SourceText text() {
    return new SourceText("grown.bril", "@run(fields: ptr<int>, v0: int): int {\n" + text + "}\n");
  }

  SourceText json() {
    return new SourceText(
        "grown.json",
        """
        {"functions": [{"name": "run", "type": "int",
          "args": [{"name": "fields", "type": {"ptr": "int"}}, {"name": "v0", "type": "int"}],
          "instrs": [%s]}]}
        """
            .formatted(String.join(",\n", json)));
  }

  @Override
  public void add(int target, int left, int right) {
    value("v" + target, "int", "add", "v" + left, "v" + right);
  }

  @Override
  public void read(int target, int field) {
    pointAt(field);
    value("v" + target, "int", "load", "place");
  }

  @Override
  public void write(int field, int source) {
    pointAt(field);
    effect("store", List.of("place", "v" + source), List.of());
  }

  /** Bril has no atomic operations. */
  @Override
  public void compareAndSwap(int field, int source) {
    write(field, source);
  }

  @Override
  public void ifPositive(int variable, Runnable body) {
    String start = newLabel();
    String end = newLabel();
    branch("gt", "v" + variable, "zero", start, end);
    place(start);
    body.run();
    place(end);
  }

  @Override
  public void repeat(int variable, Runnable body) {
    String start = newLabel();
    String end = newLabel();
    place(start);
    body.run();
    branch("gt", "v" + variable, "zero", start, end);
    place(end);
  }

  @Override
  public void choose(int arms, IntConsumer arm) {
    String end = newLabel();
    for (int index = 0; index < arms; index++) {
      String start = newLabel();
      String next = newLabel();
      constant("key", index);
      branch("eq", "v0", "key", start, next);
      place(start);
      arm.accept(index);
      effect("jmp", List.of(), List.of(end));
      place(next);
    }
    place(end);
  }

  private void pointAt(int field) {
    constant("offset", field);
    value("place", POINTER, "ptradd", "fields", "offset");
  }

  private void branch(String comparison, String left, String right, String yes, String no) {
    value("holds", "bool", comparison, left, right);
    effect("br", List.of("holds"), List.of(yes, no));
  }

  private String newLabel() {
    return "label" + labels++;
  }

  private void place(String label) {
    text.append("." + label + ":\n");
    json.add("{\"label\": \"" + label + "\"}");
  }

  private void constant(String target, int number) {
    text.append(target + ": int = const " + number + ";\n");
    json.add(
        "{\"op\": \"const\", \"dest\": \"%s\", \"type\": \"int\", \"value\": %s}"
            .formatted(target, number));
  }

  private void value(String target, String type, String operator, String... arguments) {
    text.append(
        target + ": " + type + " = " + operator + " " + String.join(" ", arguments) + ";\n");
    json.add(
        "{\"op\": \"%s\", \"dest\": \"%s\", \"type\": %s, \"args\": %s}"
            .formatted(
                operator,
                target,
                type.equals(POINTER) ? "{\"ptr\": \"int\"}" : '"' + type + '"',
                quoted(List.of(arguments))));
  }

  private void effect(String operator, List<String> arguments, List<String> targets) {
    text.append(operator + " " + String.join(" ", arguments));
    targets.forEach(target -> text.append(" ." + target));
    text.append(";\n");
    json.add(
        "{\"op\": \"%s\", \"args\": %s, \"labels\": %s}"
            .formatted(operator, quoted(arguments), quoted(targets)));
  }

  private static List<String> quoted(List<String> names) {
    return names.stream().map(name -> '"' + name + '"').toList();
  }
}
