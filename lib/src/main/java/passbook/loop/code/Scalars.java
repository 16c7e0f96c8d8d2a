package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslFlow;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.build.Schedules;

/**
 * The variables that hold a SCoP's scalars.
 *
 * <p>The model has two cells for a variable that a loop carries: one on the way into its PHI, and
 * one for the PHI's value. Where the first is never written while the second is still needed, they
 * are one variable again, and the copy between them goes.
 */
final class Scalars {
  private final Scop scop;
  private final IslSet context;
  private final List<Statement> statements;
  private final Prologue prologue;
  private final Map<String, Java> variables = new HashMap<>();
  private final Set<String> shared = new HashSet<>();

  Scalars(MethodBodies.Setting setting, List<Statement> statements, Prologue prologue) {
    this.scop = setting.scop();
    this.context = setting.context();
    this.statements = statements;
    this.prologue = prologue;
    List<ScopArray> cells =
        statements.stream()
            .flatMap(statement -> statement.accesses().stream())
            .map(Access::array)
            .filter(array -> array.isScalar() && !isReadOnly(array))
            .distinct()
            .sorted(Comparator.comparing(array -> array.kind() != ScopArray.Kind.PHI))
            .toList();
    for (ScopArray cell : cells) {
      Optional<ScopArray> twin =
          scop.array(cell.base(), ScopArray.Kind.PHI)
              .filter(phi -> cell.kind() == ScopArray.Kind.VALUE && canShare(phi, cell));
      twin.ifPresent(phi -> shared.add(cell.name()));
      variables.put(
          cell.name(),
          twin.map(this::of)
              .orElseGet(() -> prologue.keep(hint(cell, setting.names()), initial(cell))));
    }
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

  /** Whether a write only copies a variable to itself. */
  boolean isIdle(Access write) {
    return shared.contains(write.array().name());
  }

  /** The variables that the code after the SCoP reads. */
  List<Java> escaping() {
    return scop.arrays().stream()
        .filter(
            cell ->
                cell.kind() == ScopArray.Kind.EXIT_PHI
                    || (cell.kind() == ScopArray.Kind.VALUE && scop.escapes(cell.base())))
        .filter(cell -> variables.containsKey(cell.name()))
        .map(this::of)
        .toList();
  }

  /** A PHI at the SCoP's entry gets its first value from outside. */
  private Java initial(ScopArray cell) {
    String type = Operations.type(cell.elementType());
    List<IrValue> entering = new ArrayList<>();
    if (cell.kind() == ScopArray.Kind.PHI && cell.base() instanceof IrInstruction phi) {
      phi.blocks().stream()
          .filter(from -> !scop.region().blocks().contains(from))
          .forEach(from -> entering.add(phi.incoming(from)));
    }
    if (entering.stream().distinct().count() > 1) {
      throw new Unwritable("the SCoP is entered in several ways, with different values");
    }
    Java first =
        entering.isEmpty() ? Operations.zero(type) : prologue.value(entering.get(0)).as(type);
    return new Java(first.text(), first.binding(), type);
  }

  private boolean canShare(ScopArray phi, ScopArray value) {
    List<Statement> copiers =
        statements.stream().filter(each -> touches(each, value, Access::isWrite)).toList();
    if (copiers.size() != 1
        || !touches(copiers.get(0), phi, Access::isRead)
        || touches(copiers.get(0), phi, Access::isWrite)
        || statements.stream()
            .flatMap(statement -> statement.accesses().stream())
            .anyMatch(
                access ->
                    access.isRedirected() && access.originalArray().base().equals(phi.base()))) {
      return false;
    }
    IslUnionMap writes = instances(value, Access::isWrite).union(instances(phi, Access::isWrite));
    return IslFlow.of(instances(value, Access::isRead), writes, Schedules.of(statements))
        .dependences()
        .domain()
        .isSubset(copiers.get(0).domain().toUnion());
  }

  private static boolean touches(Statement statement, ScopArray cell, Predicate<Access> kind) {
    return statement.accesses().stream()
        .anyMatch(access -> access.array().equals(cell) && kind.test(access));
  }

  /** From the instances that touch a cell in some way to the one variable. */
  private IslUnionMap instances(ScopArray cell, Predicate<Access> kind) {
    IslUnionMap all = IslUnionMap.empty();
    for (Statement statement : statements) {
      if (touches(statement, cell, kind)) {
        all =
            all.union(
                IslMap.fromDomainAndRange(
                    statement.domain().intersectParams(context), IslSet.parse("{ variable[] }")));
      }
    }
    return all;
  }
}
