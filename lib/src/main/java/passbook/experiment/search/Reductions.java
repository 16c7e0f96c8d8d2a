package passbook.experiment.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.experiment.programs.RandomStatement;
import passbook.experiment.programs.RandomStatement.Clause;
import passbook.experiment.programs.Specimen;

/** The specimens that are one step simpler than a given one. Each still compiles and ends. */
public final class Reductions {
  private Reductions() {}

  public static List<Specimen> of(Specimen specimen) {
    List<Specimen> simpler = new ArrayList<>();
    List<String> terms = specimen.result();
    ofBody(specimen.body()).forEach(body -> simpler.add(new Specimen(body, terms)));
    withoutRuns(terms).forEach(fewer -> simpler.add(new Specimen(specimen.body(), fewer)));
    for (int index = 0; index < terms.size(); index++) {
      for (String term : SimplerText.ofTerm(terms.get(index))) {
        simpler.add(new Specimen(specimen.body(), replacing(terms, index, List.of(term))));
        simpler.add(new Specimen(specimen.body(), List.of(term)));
      }
    }
    for (UnaryOperator<String> renaming : SimplerText.renamings(specimen.toString())) {
      simpler.add(
          new Specimen(rewrite(specimen.body(), renaming), terms.stream().map(renaming).toList()));
    }
    return simpler;
  }

  /**
   * The specimen with its calls replaced by one that writes, in each of four ways. A read that has
   * crossed a harmless call then gives a wrong value.
   */
  static List<Specimen> withHarmfulCalls(Specimen specimen) {
    return Stream.of("p.set(1);", "p.bump();", "Cell.tick();", "Cell.swap(a, 1);")
        .map(call -> rewrite(specimen.body(), line -> SimplerText.isCall(line) ? call : line))
        .map(body -> new Specimen(body, specimen.result()))
        .filter(changed -> !changed.equals(specimen))
        .toList();
  }

  private static List<List<RandomStatement>> ofBody(List<RandomStatement> body) {
    List<List<RandomStatement>> simpler = new ArrayList<>(withoutRuns(body));
    for (int index = 0; index < body.size(); index++) {
      RandomStatement statement = body.get(index);
      for (Clause clause : statement.clauses()) {
        simpler.add(replacing(body, index, unwrapped(statement, clause.body())));
      }
      List<RandomStatement> all =
          statement.clauses().stream().flatMap(clause -> clause.body().stream()).toList();
      simpler.add(replacing(body, index, unwrapped(statement, all)));
      for (RandomStatement variant : ofStatement(statement)) {
        simpler.add(replacing(body, index, List.of(variant)));
      }
    }
    return simpler;
  }

  private static List<RandomStatement> ofStatement(RandomStatement statement) {
    List<Clause> clauses = statement.clauses();
    List<RandomStatement> simpler = new ArrayList<>();
    for (String line : SimplerText.ofLine(statement.lastLine())) {
      simpler.add(new RandomStatement(clauses, line));
    }
    for (int index = 0; index < clauses.size(); index++) {
      Clause clause = clauses.get(index);
      Clause plainIf = new Clause("if (x > 0) {", unwrapped(statement, clause.body()));
      simpler.add(new RandomStatement(List.of(plainIf), "}"));
      List<List<Clause>> variants = new ArrayList<>();
      ofBody(clause.body()).forEach(body -> variants.add(List.of(new Clause(clause.head(), body))));
      SimplerText.ofLine(clause.head())
          .forEach(head -> variants.add(List.of(new Clause(head, clause.body()))));
      // A try needs one more clause, and a loop its exit test.
      if (index > 0 && (clauses.size() > 2 || clause.head().contains("else"))) {
        variants.add(List.of());
      }
      for (List<Clause> variant : variants) {
        simpler.add(new RandomStatement(replacing(clauses, index, variant), statement.lastLine()));
      }
    }
    return simpler;
  }

  /** Statements from inside a compound one, less the jumps to its label. */
  private static List<RandomStatement> unwrapped(
      RandomStatement outer, List<RandomStatement> body) {
    return outer.clauses().stream()
        .findFirst()
        .flatMap(first -> SimplerText.label(first.head()))
        .map(label -> withoutJumps(body, label))
        .orElse(body);
  }

  private static List<RandomStatement> withoutJumps(List<RandomStatement> body, String label) {
    return body.stream()
        .filter(statement -> !statement.lastLine().endsWith(" " + label + ";"))
        .map(
            statement ->
                new RandomStatement(
                    statement.clauses().stream()
                        .map(
                            clause -> new Clause(clause.head(), withoutJumps(clause.body(), label)))
                        .toList(),
                    statement.lastLine()))
        .toList();
  }

  private static List<RandomStatement> rewrite(
      List<RandomStatement> body, UnaryOperator<String> edit) {
    return body.stream()
        .map(
            statement ->
                new RandomStatement(
                    statement.clauses().stream()
                        .map(
                            clause ->
                                new Clause(edit.apply(clause.head()), rewrite(clause.body(), edit)))
                        .toList(),
                    edit.apply(statement.lastLine())))
        .toList();
  }

  /** The list without all of it, without each half, each quarter, and so on to each item. */
  private static <T> List<List<T>> withoutRuns(List<T> items) {
    List<List<T>> shorter = new ArrayList<>();
    for (int length = items.size(); length > 0; length /= 2) {
      for (int start = 0; start < items.size(); start += length) {
        List<T> rest = new ArrayList<>(items);
        rest.subList(start, Math.min(items.size(), start + length)).clear();
        shorter.add(rest);
      }
    }
    return shorter;
  }

  private static <T> List<T> replacing(List<T> items, int index, List<T> replacement) {
    List<T> changed = new ArrayList<>(items);
    changed.remove(index);
    changed.addAll(index, replacement);
    return changed;
  }
}
