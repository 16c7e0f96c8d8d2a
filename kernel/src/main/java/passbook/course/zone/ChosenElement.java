package passbook.course.zone;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.course.Marking;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;

/** An array element that an answer names in text, such as {@code A[i0 + 1]}. */
final class ChosenElement {
  private static final Pattern ELEMENT = Pattern.compile("(?:MemRef_)?(\\w+)\\s*(\\[[^;{}]*])");

  private final String text;
  private final ScopArray array;
  private final String subscripts;
  private final Marking marking;
  private final UserNames names;

  ChosenElement(String text, Scop scop, Marking marking) {
    Matcher parts = ELEMENT.matcher(text.strip());
    marking.require(parts.matches(), "\"" + text + "\" is not an element, such as A[i0 + 1].");
    this.text = text;
    this.marking = marking;
    names = UserNames.of(scop);
    array =
        names
            .findArray(parts.group(1))
            .filter(found -> !found.isScalar())
            .orElseThrow(() -> marking.wrong("The SCoP has no array " + parts.group(1) + "."));
    subscripts = parts.group(2);
  }

  /** A copy of a SCoP in which some accesses touch this element. */
  Scop redirect(Scop scop, Predicate<Access> chosen) {
    return scop.withStatements(
        scop.statements().stream().map(statement -> redirect(statement, chosen)).toList());
  }

  /** The element as it was understood in one statement: {@code A[i0 + 1]} for {@code A[1+i]}. */
  String asReadIn(Statement statement) {
    return names.subscripts(relation(statement));
  }

  private Statement redirect(Statement statement, Predicate<Access> chosen) {
    return statement.withAccesses(
        statement.accesses().stream()
            .map(each -> chosen.test(each) ? each.redirected(array, relation(statement)) : each)
            .toList());
  }

  private IslMap relation(Statement statement) {
    IslSet domain = statement.domain();
    List<String> counters = names.counters(statement);
    String unclear =
        text
            + " does not name one element for each instance of "
            + names.statement(statement)
            + ". Subscripts must be affine in its counters "
            + counters
            + " and the parameters "
            + domain.parameters()
            + ".";
    IslMap relation;
    try {
      relation = names.readSubscripts(subscripts, statement, array).intersectDomain(domain);
    } catch (IslException unreadable) {
      throw marking.wrong(unclear);
    }
    marking.require(relation.isSingleValued() && domain.isSubset(relation.domain()), unclear);
    marking.require(
        relation.outputDimensions() == array.sizes().size(),
        text
            + " has the wrong number of subscripts: the array takes "
            + array.sizes().size()
            + ".");
    return relation;
  }
}
