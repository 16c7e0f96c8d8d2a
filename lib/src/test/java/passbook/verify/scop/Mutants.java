package passbook.verify.scop;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.run.scop.Stage;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** Small changes to one access of a SCoP, some of which show only late in a loop. */
final class Mutants {
  private Mutants() {}

  static List<Stage> of(Scop scop) {
    List<Stage> mutants = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      for (int position = 0; position < statement.accesses().size(); position++) {
        Access access = statement.accesses().get(position);
        for (IslMap relation : relations(statement, access)) {
          String name = statement.name() + " " + access.kind() + " " + relation;
          mutants.add(
              new Stage(
                  name,
                  scop.withStatement(
                      statement.withRedirected(position, access.array(), relation))));
        }
      }
    }
    return mutants;
  }

  private static List<IslMap> relations(Statement statement, Access access) {
    IslMap relation = access.relation();
    List<IslMap> mutated = new ArrayList<>();
    List<IslSet> parts = new ArrayList<>(List.of(statement.domain()));
    List<String> counters = names(statement.domain().dimensions());
    for (String counter : counters) {
      for (String condition : List.of(" = 0", " = 3", " >= 9")) {
        parts.add(
            IslSet.parse("{ " + statement.name() + counters + " : " + counter + condition + " }"));
      }
    }
    for (IslSet part : parts) {
      IslMap rest = relation.subtractDomain(part);
      mutated.add(rest);
      for (int dimension = 0; dimension < relation.outputDimensions(); dimension++) {
        mutated.add(rest.union(shifted(relation, dimension, " + 1").intersectDomain(part)));
      }
    }

    return mutated;
  }

  private static IslMap shifted(IslMap relation, int dimension, String offset) {
    List<String> from = names(relation.outputDimensions());
    List<String> to = new ArrayList<>(from);
    to.set(dimension, from.get(dimension) + offset);
    String array = relation.rangeName();
    return relation.applyRange(IslMap.parse("{ " + array + from + " -> " + array + to + " }"));
  }

  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(index -> "i" + index).toList();
  }
}
