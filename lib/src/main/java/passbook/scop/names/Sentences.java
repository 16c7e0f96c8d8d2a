package passbook.scop.names;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;

/**
 * Puts the user's words into a text that has Polly's names. The passes and the verifier thus speak
 * of the model alone, and so may a pass that is written in a cell.
 */
public record Sentences(
    Scop scop,
    UserNames names,
    FunctionNames function,
    Coordinates coordinates,
    Map<String, Long> sizes) {
  private static final String POINT = "(\\[(?:-?\\d{1,18}(?:, -?\\d{1,18})*+)?])?";

  /** A relation or a set; or a value, or a word that may be a name, and perhaps a point. */
  private static final Pattern MENTION =
      Pattern.compile(
          "((?:\\[[\\w, ]*] -> )?\\{ [^{}]* })|((?:loop (?:at )?)?"
              + FunctionNames.REFERENCE
              + "|'[^' ]+ [^']*'|\\b[A-Za-z_]\\w*)"
              + POINT);

  /** A condition of the guard is rewritten as a whole. */
  public String of(String text) {
    for (Guard.Condition condition : scop.guard().conditions()) {
      int start = names.hasSource() ? text.indexOf(condition.toString()) : -1;
      if (start >= 0) {
        return of(text.substring(0, start))
            + coordinates.condition(condition.values())
            + ", so that "
            + condition.purpose()
            + of(text.substring(start + condition.toString().length()));
      }
    }
    return MENTION.matcher(text).replaceAll(match -> Matcher.quoteReplacement(words(match)));
  }

  private String words(MatchResult mention) {
    if (mention.group(1) != null) {
      return relation(mention.group(1));
    } else if (!names.hasSource()) {
      return mention.group();
    }
    String name = mention.group(2);
    String brackets = Objects.toString(mention.group(3), "");
    List<Long> point =
        Pattern.compile("-?\\d+")
            .matcher(brackets)
            .results()
            .map(number -> Long.valueOf(number.group()))
            .toList();
    Optional<Statement> statement =
        names.findStatement(name).filter(found -> found.name().equals(name));
    Optional<ScopArray> array =
        scop.arrays().stream()
            .filter(
                each -> each.name().equals(name) || (!each.isScalar() && each.label().equals(name)))
            .findFirst();
    if (statement.isPresent()) {
      return point.size() == statement.get().loops().size()
          ? names.instance(statement.get(), point, sizes)
          : names.statement(statement.get());
    } else if (array.isPresent()) {
      return names.element(array.get(), point);
    }
    return function
        .value(name)
        .filter(value -> !point.isEmpty())
        .map(value -> names.value(value, point, sizes))
        .orElseGet(() -> function.sentence(names.parameter(name), names::value) + brackets);
  }

  private String relation(String text) {
    try {
      if (text.substring(text.indexOf('{')).contains("->")) {
        return names.subscripts(IslMap.parse(text));
      }
      IslSet set = IslSet.parse(text);
      return names
          .findStatement(set.name())
          .map(statement -> names.condition(set.gist(statement.domain())))
          .map(
              condition ->
                  condition.isEmpty() ? "all instances" : "the instances with " + condition)
          .orElse(text);
    } catch (IslException noRelation) {
      return text;
    }
  }
}
