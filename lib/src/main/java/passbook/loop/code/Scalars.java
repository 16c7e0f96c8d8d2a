package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslFlow;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.isl.IslUnionSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.build.Schedules;

/**
 * The variables that hold a SCoP's scalars.
 *
 * <p>The model has a cell for each value of a variable, and one more on the way into each PHI.
 * Cells of one name of which none is written while another is still needed are one variable again,
 * and the copies between them go.
 */
final class Scalars {
  private final Scop scop;
  private final IslSet context;
  private final List<Statement> statements;
  private final Prologue prologue;
  private final Map<String, Java> variables = new HashMap<>();
  private final Map<Java, Java> firstValues = new LinkedHashMap<>();

  Scalars(MethodBodies.Setting setting, List<Statement> statements, Prologue prologue) {
    this.scop = setting.scop();
    this.context = setting.context();
    this.statements = statements;
    this.prologue = prologue;
    List<ScopArray> cells =
        accesses()
            .map(Access::array)
            .filter(array -> array.isScalar() && !isReadOnly(array))
            .distinct()
            .sorted(Comparator.comparing(cell -> entering(cell).isEmpty()))
            .toList();
    Map<String, List<List<ScopArray>>> groupsByName = new HashMap<>();
    for (ScopArray cell : cells) {
      String name = hint(cell, setting.names());
      List<List<ScopArray>> groups =
          groupsByName.computeIfAbsent(name, unused -> new ArrayList<>());
      List<ScopArray> group =
          groups.stream()
              .filter(others -> others.stream().allMatch(other -> canJoin(cell, other)))
              .findFirst()
              .orElseGet(ArrayList::new);
      if (group.isEmpty()) {
        groups.add(group);
        Java first = initial(cell);
        variables.put(cell.name(), Java.atom(setting.identifiers().global(name), first.type()));
        firstValues.put(of(cell), first);
      }
      group.add(cell);
      variables.put(cell.name(), of(group.get(0)));
    }
  }

  /** Declares each variable where it is first set if that will do, and otherwise ahead of all. */
  void declare(Lines ahead, Lines body) {
    firstValues.forEach(
        (variable, first) -> {
          if (!body.declareAtFirstUse(variable)) {
            ahead.define(variable.text(), first);
          }
        });
  }

  private Stream<Access> accesses() {
    return statements.stream().flatMap(statement -> statement.accesses().stream());
  }

  private String hint(ScopArray cell, UserNames names) {
    String expression = names.expression(cell.base());
    return expression.matches("%?[\\w.]+")
        ? expression
        : scop.escapes(cell.base()) ? "result" : "value";
  }

  boolean isReadOnly(ScopArray cell) {
    return cell.kind() == ScopArray.Kind.VALUE && !scop.contains(cell.base());
  }

  Java of(ScopArray cell) {
    return isReadOnly(cell)
        ? prologue.value(cell.base())
        : requireNonNull(variables.get(cell.name()));
  }

  /** Whether a write only puts a value back into the variable or element that it was read from. */
  boolean isIdle(Access write, Statement statement) {
    return statement.accesses().stream()
        .filter(read -> read.isRead() && carryOneValue(read, write))
        .anyMatch(read -> touchOnePlace(read, write, statement));
  }

  private boolean touchOnePlace(Access read, Access write, Statement statement) {
    if (read.array().isScalar() && write.array().isScalar()) {
      return !isReadOnly(read.array()) && of(read.array()).equals(of(write.array()));
    }
    return read.array().equals(write.array())
        && !touches(statement, write.array(), other -> other.isWrite() && !other.equals(write))
        && write.relation().intersectDomain(statement.domain()).isSubset(read.relation());
  }

  /** Whether two accesses of a statement are known to read or write the same value. */
  private static boolean carryOneValue(Access one, Access other) {
    return one.originalArray().isScalar()
        && other.originalArray().isScalar()
        && Stream.of(one, other).flatMap(Scalars::values).distinct().count() == 1;
  }

  private static Stream<IrValue> values(Access scalar) {
    return scalar.isRead() || scalar.originalArray().kind() == ScopArray.Kind.VALUE
        ? Stream.of(scalar.originalArray().base())
        : scalar.incoming().stream().map(Access.Incoming::value);
  }

  /** The variables that the code after the SCoP reads. */
  List<Java> escaping() {
    return scop.arrays().stream()
        .filter(cell -> escapes(cell) && variables.containsKey(cell.name()))
        .map(this::of)
        .toList();
  }

  private boolean escapes(ScopArray cell) {
    return cell.kind() == ScopArray.Kind.EXIT_PHI
        || (cell.kind() == ScopArray.Kind.VALUE && scop.escapes(cell.base()));
  }

  /** A PHI at the SCoP's entry gets its first value from outside. */
  private List<IrValue> entering(ScopArray cell) {
    return cell.kind() == ScopArray.Kind.PHI && cell.base() instanceof IrInstruction phi
        ? phi.blocks().stream()
            .filter(from -> !scop.region().blocks().contains(from))
            .map(phi::incoming)
            .distinct()
            .toList()
        : List.of();
  }

  private Java initial(ScopArray cell) {
    String type = JavaOperations.type(cell.elementType());
    List<IrValue> entering = entering(cell);
    if (entering.size() > 1) {
      throw new Unwritable("the SCoP is entered in several ways, with different values");
    }
    Java first =
        entering.isEmpty() ? JavaOperations.zero(type) : prologue.value(entering.get(0)).as(type);
    return new Java(first.text(), first.binding(), type);
  }

  private boolean canJoin(ScopArray cell, ScopArray other) {
    return cell.elementType().equals(other.elementType())
        && entering(cell).isEmpty()
        && accesses()
            .filter(Access::isRedirected)
            .flatMap(access -> Stream.of(access.array(), access.originalArray()))
            .noneMatch(moved -> moved.equals(cell) || moved.equals(other))
        && !overwrites(cell, other)
        && !overwrites(other, cell);
  }

  /** Whether one cell gets another value than a second cell holds, while that is still needed. */
  private boolean overwrites(ScopArray intruder, ScopArray owner) {
    List<Statement> writers = users(owner, Access::isWrite);
    List<Statement> spoilers = new ArrayList<>(users(intruder, Access::isWrite));
    spoilers.removeIf(statement -> keepsEqual(statement, intruder, owner));
    if (spoilers.isEmpty() || spoilers.stream().anyMatch(writers::contains)) {
      return !spoilers.isEmpty();
    }
    IslUnionMap spoiling = toVariable(spoilers);
    IslUnionMap writes = toVariable(writers).union(spoiling);
    IslUnionMap order = Schedules.of(statements);
    IslUnionSet needed =
        IslFlow.of(toVariable(users(owner, Access::isRead)), writes, order).dependences().domain();
    if (escapes(owner)) {
      IslUnionSet overwritten = IslFlow.of(writes, writes, order).dependences().domain();
      needed = needed.union(writes.domain().subtract(overwritten));
    }
    return !needed.intersect(spoiling.domain()).isEmpty();
  }

  /** Whether a statement writes to one cell just what it leaves in another. */
  private static boolean keepsEqual(Statement statement, ScopArray written, ScopArray other) {
    boolean writesBoth = touches(statement, other, Access::isWrite);
    return touches(
        statement,
        written,
        write ->
            write.isWrite()
                && touches(
                    statement,
                    other,
                    access -> access.isWrite() == writesBoth && carryOneValue(write, access)));
  }

  private List<Statement> users(ScopArray cell, Predicate<Access> kind) {
    return statements.stream().filter(statement -> touches(statement, cell, kind)).toList();
  }

  private static boolean touches(Statement statement, ScopArray cell, Predicate<Access> kind) {
    return statement.accesses().stream()
        .anyMatch(access -> access.array().equals(cell) && kind.test(access));
  }

  private IslUnionMap toVariable(List<Statement> users) {
    IslSet variable = IslSet.parse("{ variable[] }");
    return users.stream()
        .map(
            user ->
                IslMap.fromDomainAndRange(user.domain().intersectParams(context), variable)
                    .toUnion())
        .reduce(IslUnionMap.empty(), IslUnionMap::union);
  }
}
