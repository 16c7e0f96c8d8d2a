package passbook.scop.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.source.Position;

/**
 * Finds the lines of each statement. It looks at the statements as they were first modelled, so a
 * pass changes no label.
 */
public final class StatementLabels {
  private final Scop scop;
  private final SourceLines source;
  private final Map<String, List<Integer>> lines = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();

  public StatementLabels(Scop scop, FunctionNames function) {
    this.scop = scop;
    source = function.lines;
    Map<String, List<String>> sharing = new HashMap<>();
    for (Statement statement : scop.modelGuard().statements()) {
      List<Integer> own = find(statement, function);
      if (lines.putIfAbsent(statement.name(), own) == null && !own.isEmpty()) {
        String label =
            own.size() == 1
                ? "line " + own.get(0)
                : "lines " + own.get(0) + "-" + own.get(own.size() - 1);
        sharing.computeIfAbsent(label, unused -> new ArrayList<>()).add(statement.name());
      }
    }
    sharing.forEach(
        (label, names) -> {
          for (int index = 0; index < names.size(); index++) {
            labels.put(names.get(index), names.size() == 1 ? label : label + letter(index));
          }
        });
  }

  private static String letter(int index) {
    return index <= 'z' - 'a' ? Character.toString('a' + index) : "." + (index + 1);
  }

  public String of(String statement) {
    return labels.getOrDefault(statement, statement);
  }

  public List<Integer> lines(String statement) {
    return lines.getOrDefault(statement, List.of());
  }

  public String text(String statement) {
    return source.text(lines(statement));
  }

  /** All the instructions of a statement. */
  static Stream<IrInstruction> code(Statement statement) {
    return Stream.concat(
        statement.instructions().stream(),
        statement.blocks().stream().skip(1).flatMap(block -> block.instructions().stream()));
  }

  /** One that computes nothing starts a variable off, as {@code sum = 0} does, or passes it on. */
  private List<Integer> find(Statement statement, FunctionNames function) {
    List<Integer> working =
        code(statement)
            .filter(
                instruction ->
                    !instruction.isTerminator() && !scop.isSynthesizable(instruction, statement))
            .flatMap(instruction -> source.line(instruction).stream())
            .distinct()
            .sorted()
            .toList();
    int here = source.near(statement.entry().terminator()).map(Position::line).orElse(0);
    if (!working.isEmpty() || here == 0) {
      return working;
    }
    return List.of(
        statement.accesses().stream()
            .filter(
                access ->
                    access.incoming().stream()
                        .anyMatch(edge -> !(edge.value() instanceof IrInstruction)))
            .flatMap(
                access ->
                    source
                        .assignment(function.expression(access.originalArray().base()), here)
                        .stream())
            .findFirst()
            .orElse(here));
  }
}
