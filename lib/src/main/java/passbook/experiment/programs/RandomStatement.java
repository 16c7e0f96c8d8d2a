package passbook.experiment.programs;

import java.util.List;
import passbook.source.Internal;

/**
 * A statement of a random program: some clauses, and a last line. A simple statement has only the
 * last line. Whatever statements are taken out of a clause, the program still compiles and ends.
 */
@Internal
public record RandomStatement(List<Clause> clauses, String lastLine) {
  /** Fixed text, such as a loop's header or a case label, and the statements under it. */
  public record Clause(String head, List<RandomStatement> body) {
    public Clause {
      body = List.copyOf(body);
    }
  }

  public RandomStatement {
    clauses = List.copyOf(clauses);
  }

  static RandomStatement simple(String line) {
    return new RandomStatement(List.of(), line);
  }

  /** The statement as Java source, each line ended. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Clause clause : clauses) {
      text.append(clause.head()).append('\n');
      clause.body().forEach(statement -> text.append(statement.toString().indent(2)));
    }
    return text.append(lastLine).append('\n').toString();
  }
}
