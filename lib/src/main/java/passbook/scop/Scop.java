package passbook.scop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.cfg.Loops;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.scop.text.ScopPrinter;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Timeable;

/**
 * A static control part: a region whose loops, branches and subscripts are affine, as statements
 * that access arrays.
 *
 * @param arrays in the order of their creation
 * @param hasOriginalSchedule whether the statements still run in the order of the program
 * @param modelGuard the guard of the statements as they were first modelled
 * @param leftOut the loops of the program that are not in it, each with the reason
 * @param initialContents what loads ahead of the SCoP show about its arrays
 */
public record Scop(
    ScopRegion region,
    ScopContext context,
    List<ScopArray> arrays,
    List<Statement> statements,
    boolean hasOriginalSchedule,
    @Internal Guard modelGuard,
    List<String> leftOut,
    List<InitialContent> initialContents,
    @Internal Synthesis synthesis)
    implements Timeable {
  @Internal
  public Scop {
    arrays = List.copyOf(arrays);
    initialContents = List.copyOf(initialContents);
    statements = List.copyOf(statements);
    leftOut = List.copyOf(leftOut);
  }

  public IrFunction function() {
    return region.function();
  }

  /** The most loops round any statement. */
  @Internal
  public int depth() {
    return statements.stream().mapToInt(each -> each.domain().dimensions()).max().orElse(0);
  }

  /** What must hold for these statements to run in place of the original code. */
  public Guard guard() {
    return modelGuard.covering(statements);
  }

  /** The statement with a name, such as {@code Stmt_body}. */
  public Optional<Statement> statement(String name) {
    return statements.stream().filter(statement -> statement.name().equals(name)).findFirst();
  }

  /** The array or scalar with a name, such as {@code MemRef_A}. */
  public Optional<ScopArray> array(String name) {
    return arrays.stream().filter(array -> array.name().equals(name)).findFirst();
  }

  /** The array at an address, or the scalar of a value or a PHI. */
  public Optional<ScopArray> array(IrValue base, ScopArray.Kind kind) {
    return arrays.stream()
        .filter(array -> array.kind() == kind && array.base().equals(base))
        .findFirst();
  }

  /**
   * The statement that holds an instruction in its own block; copies elsewhere do not count. Empty
   * if the instruction is synthesizable or its statement has been dropped.
   */
  public Optional<Statement> definer(IrInstruction instruction) {
    return statements.stream()
        .filter(statement -> statement.blocks().contains(instruction.block()))
        .filter(statement -> statement.contains(instruction))
        .findFirst();
  }

  /** Whether a value is computed inside the region. */
  public boolean contains(IrValue value) {
    return region.contains(value);
  }

  /** Whether a value of the region is used after it. */
  public boolean escapes(IrValue value) {
    return region.escapes(value);
  }

  /** Whether a statement can compute a value from its counters and the invariants. */
  public boolean isSynthesizable(IrValue value, Statement user) {
    return expression(value, user).isPresent();
  }

  /** The identity of a synthesizable value in a statement. */
  @Internal
  public Optional<String> expression(IrValue value, Statement user) {
    return synthesis.expression(value, user.entry());
  }

  /** The number of accesses to scalars that the SCoP writes: what the passes exist to remove. */
  public int scalarAccesses() {
    List<Access> scalars =
        statements.stream()
            .flatMap(statement -> statement.accesses().stream())
            .filter(access -> access.array().isScalar())
            .toList();
    Set<String> written =
        scalars.stream()
            .filter(Access::isWrite)
            .map(access -> access.array().name())
            .collect(Collectors.toSet());
    return (int) scalars.stream().filter(access -> written.contains(access.array().name())).count();
  }

  /** Whether some region statement has a loop inside it. */
  public boolean hasNonAffineLoop() {
    Loops loops = function().loops();
    return statements.stream()
        .filter(Statement::isRegion)
        .anyMatch(
            statement ->
                statement.blocks().stream()
                    .anyMatch(
                        block -> loops.isHeader(block.id()) && !statement.loops().contains(block)));
  }

  /** A copy with other statements. */
  public Scop withStatements(List<Statement> replacement) {
    return with(context, arrays, replacement, hasOriginalSchedule);
  }

  /** A copy in which a statement takes the place of the one with its name. */
  public Scop withStatement(Statement changed) {
    if (statement(changed.name()).isEmpty()) {
      throw new PassbookException("this SCoP has no statement " + changed.name() + " to replace");
    }
    return withStatements(
        statements.stream().map(old -> old.name().equals(changed.name()) ? changed : old).toList());
  }

  /** A copy with statements whose schedules are no longer the program's. */
  @Internal
  public Scop rescheduled(List<Statement> replacement) {
    return with(context, arrays, replacement, false);
  }

  @Internal
  public Scop withContext(ScopContext replacement) {
    return with(replacement, arrays, statements, hasOriginalSchedule);
  }

  /** A copy that holds only for some values of the parameters. */
  @Internal
  public Scop restrictedTo(Guard.Condition condition) {
    return new Scop(
        region,
        context,
        arrays,
        statements,
        hasOriginalSchedule,
        modelGuard.and(condition),
        leftOut,
        initialContents,
        synthesis);
  }

  /** A copy that tells of more code that is not in it. */
  @Internal
  public Scop leavingOut(List<String> more) {
    List<String> all = Stream.concat(leftOut.stream(), more.stream()).toList();
    return new Scop(
        region,
        context,
        arrays,
        statements,
        hasOriginalSchedule,
        modelGuard,
        all,
        initialContents,
        synthesis);
  }

  @Internal
  public Scop withArray(ScopArray added) {
    return with(
        context,
        Stream.concat(arrays.stream(), Stream.of(added)).toList(),
        statements,
        hasOriginalSchedule);
  }

  private Scop with(
      ScopContext newContext,
      List<ScopArray> newArrays,
      List<Statement> newStatements,
      boolean inProgramOrder) {
    return new Scop(
        region,
        newContext,
        newArrays,
        newStatements,
        inProgramOrder,
        modelGuard,
        leftOut,
        initialContents,
        synthesis);
  }

  /** A SCoP in which {@code array(value, VALUE)} is present: this one, if it already is. */
  @Internal
  public Scop withScalarFor(IrValue value) {
    ScopArray.Kind kind = ScopArray.Kind.VALUE;
    if (array(value, kind).isPresent()) {
      return this;
    }
    ScopNames names = new ScopNames(arrays.stream().map(ScopArray::name).toList());
    return withArray(
        ScopArray.scalar(
            names.claimArray(value, kind, arrays.size()), kind, value, function().layout()));
  }

  /** The statements alone, as Polly prints them after a pass. */
  @Internal
  public String statementsText() {
    return statements.stream().map(Statement::toString).collect(joining());
  }

  /** The whole model, laid out as Polly's. */
  @Override
  public String toString() {
    return ScopPrinter.print(this);
  }
}
