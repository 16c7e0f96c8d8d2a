package passbook.scop.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.scev.Loop;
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

  /** One that computes nothing sets a variable, as {@code sum = 0} does, or is a loop's head. */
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
            .filter(access -> !access.incoming().isEmpty())
            .flatMap(access -> assignment(access, here, function).stream())
            .findFirst()
            .orElse(here));
  }

  /** What enters a loop is set above its head, and what goes round it is set below. */
  private Optional<Integer> assignment(Access write, int here, FunctionNames function) {
    IrInstruction phi = (IrInstruction) write.originalArray().base();
    String variable = function.expression(phi);
    if (!Loop.isHeader(phi.block())) {
      return source.assignment(variable, here, -1);
    }
    boolean goesRound = new Loop(phi.block()).contains(write.incoming().get(0).block());
    return goesRound
        ? source.assignment(variable, here, 1)
        : source.assignment(variable, source.line(phi.block()), -1);
  }
}
