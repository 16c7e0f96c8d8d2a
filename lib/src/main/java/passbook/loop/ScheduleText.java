package passbook.loop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.isl.IslMap;
import passbook.isl.IslUnionMap;
import passbook.scop.Scop;
import passbook.scop.Sizes;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.PassbookException;

/**
 * Reads a schedule in isl's notation. The subscripts of {@code line 5[i, j]} are the user's
 * counters, and those of {@code Stmt_body[i0, i1]} number the iterations. Parameters need no
 * declaration.
 */
final class ScheduleText {
  private static final Pattern LABEL = Pattern.compile("\\b(lines?)[ _]?(\\d[\\w-]*)\\s*(?=\\[)");

  private final Scop scop;
  private final UserNames names;
  private final List<String> parameters;

  ScheduleText(Scop scop) {
    this.scop = scop;
    names = UserNames.of(scop);
    parameters = Sizes.of(scop).names();
  }

  IslUnionMap read(String text) {
    String plain =
        LABEL
            .matcher(text)
            .replaceAll(
                label -> {
                  String name = label.group(1) + " " + label.group(2);
                  return tuple(names.findStatement(name).orElseThrow(() -> unknown(name)));
                });
    for (String parameter : parameters) {
      plain =
          plain.replaceAll(
              "(?<![A-Za-z_.])" + Pattern.quote(names.parameter(parameter)) + "(?![\\w.])",
              Matcher.quoteReplacement(parameter));
    }
    IslUnionMap schedule = IslUnionMap.empty();
    for (IslMap part :
        IslUnionMap.parse(plain.strip().startsWith("{") ? parameters + " -> " + plain : plain)
            .maps()) {
      schedule = schedule.union(inIterations(part));
    }
    return schedule;
  }

  /** A statement's label, as a name that isl can read. */
  private String tuple(Statement statement) {
    return names.statement(statement).replaceAll("\\W", "_");
  }

  private IslMap inIterations(IslMap part) {
    for (String parameter : part.parameters()) {
      if (!parameters.contains(parameter)) {
        throw new PassbookException(
            "'"
                + parameter
                + "' is not among the parameters "
                + parameters.stream().map(names::parameter).toList());
      }
    }
    String name = part.domainName();
    for (Statement statement : scop.statements()) {
      if (part.inputDimensions() == statement.loops().size() && !part.domain().isWrapping()) {
        if (name.equals(statement.name())) {
          return part;
        } else if (name.equals(tuple(statement))) {
          return names.toCounters(statement).withRangeName(name).applyRange(part);
        }
      }
    }
    throw unknown(
        name.replaceFirst("^(lines?)_", "$1 ")
            + " with "
            + part.inputDimensions()
            + (part.inputDimensions() == 1 ? " counter" : " counters"));
  }

  private PassbookException unknown(String statement) {
    return new PassbookException(
        "there is no statement "
            + statement.strip()
            + "; the statements are "
            + scop.statements().stream()
                .map(each -> names.statement(each) + names.counters(each))
                .collect(joining(", ")));
  }
}
