package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.AstExpression;
import passbook.isl.AstNode;
import passbook.isl.AstNode.For;
import passbook.isl.AstNode.If;
import passbook.isl.AstNode.Instance;
import passbook.isl.IslAst;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.loop.LoopNest;
import passbook.loop.ScopLoop;
import passbook.loop.code.Elements.Place;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.scev.Scev;

/** Writes some statements in the order of their schedules. */
final class LoopWriter {
  private static final int DEEPEST_PRODUCT = 4;

  private final Scop scop;
  private final UserNames names;
  private final MethodInputs inputs;
  private final Prologue prologue;
  private final Scalars scalars;
  private final Indices indices;
  private final Elements elements;
  private final Lines lines;
  private final Parallelism parallelism;
  private final Map<String, Piece> pieces = new HashMap<>();
  private final List<For> around = new ArrayList<>();
  private Hoisting hoisting;
  private boolean isInStream;

  /** Takes no row or element out of a loop unless {@code isGuarded}. */
  LoopWriter(
      MethodBodies.Setting setting,
      List<Statement> statements,
      boolean onAllCores,
      boolean isGuarded,
      Prologue prologue,
      Lines lines) {
    scop = setting.scop();
    names = setting.names();
    inputs = setting.inputs();
    this.prologue = prologue;

    this.lines = lines;
    scalars = new Scalars(setting, statements, prologue);
    indices = new Indices(name -> prologue.parameter(name).as("int"));
    elements = new Elements(scop, inputs, prologue, indices);
    hoisting = new Hoisting(setting.context(), inputs, this::piece, isGuarded);
    List<Statement> busy = statements.stream().filter(this::changesSomething).toList();
    for (Statement statement : busy) {
      Piece.of(statement, setting.context(), names)
          .forEach(piece -> pieces.put("S" + pieces.size(), piece));
    }
    // Dependences that led through an idle statement now join those that are left.
    parallelism =
        isGuarded ? Parallelism.of(scop.withStatements(busy), onAllCores) : Parallelism.UNKNOWN;
  }

  private boolean changesSomething(Statement statement) {
    return statement.accesses().stream()
        .anyMatch(each -> each.isWrite() && !scalars.isIdle(each, statement));
  }

  Scalars scalars() {
    return scalars;
  }

  Indices indices() {
    return indices;
  }

  void write(IslSet context) {
    IslUnionMap schedule = IslUnionMap.empty();
    for (Map.Entry<String, Piece> piece : pieces.entrySet()) {
      schedule = schedule.union(piece.getValue().schedule(piece.getKey()).gistParams(context));
    }
    write(
        new Renaming(instance -> piece(instance).counters(instance))
            .apply(IslAst.loops(schedule, context)));
  }

  private Piece piece(Instance instance) {
    return requireNonNull(pieces.get(instance.name()));
  }

  private void write(List<AstNode> nodes) {
    for (AstNode node : nodes) {
      if (node instanceof For loop) {
        write(loop);
      } else if (node instanceof If test) {
        Hoisting outside = hoisting;
        Runnable then = () -> writeWhere(outside.where(test.condition()), test.then());
        Runnable otherwise = () -> writeWhere(outside, test.otherwise());
        lines.choose(
            List.of(indices.exact(test.condition()).as("boolean")), List.of(then, otherwise));
      } else if (node instanceof Instance instance) {
        StatementWriter writer =
            new StatementWriter(
                piece(instance),
                access -> place(access, instance),
                value -> given(value, instance, 0),
                scalars,
                lines);
        lines.credit(piece(instance).statement.name(), writer::write);
      }
    }
  }

  private void writeWhere(Hoisting inside, List<AstNode> nodes) {
    Hoisting outside = hoisting;
    hoisting = inside;
    write(nodes);
    hoisting = outside;
  }

  private void write(For loop) {
    Set<Place> invariants = hoisting.invariants(loop);
    invariants.removeIf(elements::isHeld);
    boolean needsTest = !invariants.isEmpty() && !hoisting.surelyRuns(loop);
    if (needsTest && Renaming.descendants(loop.body()).anyMatch(For.class::isInstance)) {
      invariants.clear();
      needsTest = false;
    } else if (needsTest) {
      lines.open("if (" + indices.exact(Hoisting.runs(loop)).as("boolean") + ")");
    }
    invariants.forEach(place -> elements.hold(place, lines));
    List<Piece> inside = Renaming.instances(loop.body()).map(this::piece).toList();
    boolean isParallel = parallelism.isParallel(loop.dimension(), inside);
    if (isParallel && parallelism.isWanted() && canSpread(loop, inside)) {
      writeStream(loop);
    } else {
      writeFor(loop, isParallel ? " // parallel" : "");
    }
    elements.release(invariants);
    if (needsTest) {
      lines.close();
    }
  }

  private void writeFor(For loop, String remark) {
    Java counter = bind(loop);
    long step = loop.step();
    Affine last = Affine.of(loop.last());
    boolean isExclusive = step > 0 && endsBelow(loop.last());
    String test =
        counter
            .test(
                step < 0 ? ">=" : isExclusive ? "<" : "<=",
                indices.exact(last.plus(isExclusive ? 1 : 0).expression()))
            .text();
    String sign = step < 0 ? "-" : "+";
    String advance = Math.abs(step) == 1 ? sign + sign : " " + sign + "= " + Math.abs(step);
    lines.open(
        "for (int "
            + counter
            + " = "
            + indices.exact(loop.first())
            + "; "
            + test
            + "; "
            + counter
            + advance
            + ")",
        counter.text());
    lines.remark(remark);
    writeBody(loop);
    lines.close();
  }

  /**
   * {@code i < n} reads better than {@code i <= n - 1}, and {@code j <= i} than {@code j < i + 1}.
   */
  private static boolean endsBelow(AstExpression last) {
    Affine sum = Affine.of(last);
    return sum.constant() != 0
        || !sum.terms().keySet().stream().allMatch(AstExpression.Name.class::isInstance)
        || sum.terms().isEmpty();
  }

  /** A short inner loop is not worth a stream, and a lambda cannot use the method's variables. */
  private boolean canSpread(For loop, List<Piece> inside) {
    return !isInStream
        && (around.isEmpty() || Renaming.descendants(loop.body()).anyMatch(For.class::isInstance))
        && inside.stream()
            .flatMap(piece -> piece.accesses().stream())
            .noneMatch(access -> access.array().isScalar() && scop.contains(access.array().base()));
  }

  private void writeStream(For loop) {
    List<Java> outer = around.stream().map(each -> indices.name(each.counter())).toList();
    for (For each : around) {
      Java counter = indices.name(each.counter());
      indices.rename(each.counter(), lines.keep(counter + "Now", counter));
    }
    Affine span =
        Affine.of(loop.last()).minus(Affine.of(loop.first())).times(Long.signum(loop.step()));
    AstExpression lastTurn =
        Math.abs(loop.step()) == 1
            ? span.expression()
            : AstExpression.Operator.FLOOR_DIVIDE.of(
                span.expression(), new AstExpression.Constant(Math.abs(loop.step())));
    Java turn = Java.atom(lines.name("turn"), "int");
    lines.open(
        "java.util.stream.IntStream.rangeClosed(0, "
            + indices.exact(lastTurn)
            + ").parallel().forEach("
            + turn
            + " ->",
        turn.text());
    indices.rename(" turn", turn);
    AstExpression value =
        Affine.of(loop.first())
            .plus(Affine.of(new AstExpression.Name(" turn")).times(loop.step()))
            .expression();
    lines.define(bind(loop).text(), Indices.write(value, "int", indices::name));
    isInStream = true;
    writeBody(loop);
    isInStream = false;
    lines.close(");");
    for (int depth = 0; depth < outer.size(); depth++) {
      indices.rename(around.get(depth).counter(), outer.get(depth));
    }
  }

  private Java bind(For loop) {
    Java counter = Java.atom(lines.name(hint(loop)), "int");
    indices.bind(loop.counter(), counter, loop.first(), loop.last(), loop.step());
    return counter;
  }

  private void writeBody(For loop) {
    around.add(loop);
    writeWhere(hoisting.inside(loop), loop.body());
    around.remove(around.size() - 1);
  }

  /** The user's counter that a loop runs through, or the tiles of one. */
  private String hint(For loop) {
    AstExpression self = new AstExpression.Name(loop.counter());
    for (Instance instance : Renaming.instances(loop.body()).toList()) {
      int depth = piece(instance).counters(instance).indexOf(self);
      if (depth >= 0) {
        UserNames.Counter counter = names.counter(piece(instance).statement.loops().get(depth));
        return counter.isInSource()
            ? counter.name()
            : String.valueOf("ijklm".charAt(Math.min(depth, 4)));
      }
    }
    return Renaming.descendants(loop.body())
        .filter(For.class::isInstance)
        .map(For.class::cast)
        .filter(
            inner -> Math.abs(loop.step()) * Affine.commonFactor(inner.first(), loop.counter()) > 1)
        .map(this::hint)
        .filter(name -> !name.endsWith("Tile"))
        .map(name -> name + "Tile")
        .filter(
            name ->
                around.stream()
                    .noneMatch(outer -> indices.name(outer.counter()).text().equals(name)))
        .findFirst()
        .orElseGet(() -> nameInSchedule(loop));
  }

  /** isl may have put a constant for the counter into each instance. */
  private String nameInSchedule(For loop) {
    Statement first = piece(Renaming.instances(loop.body()).findFirst().orElseThrow()).statement;
    return LoopNest.of(scop).around(first).stream()
        .filter(each -> each.dimension() == loop.dimension() && each.name().matches("\\w+"))
        .map(ScopLoop::name)
        .findFirst()
        .orElse("time");
  }

  private Java place(Access access, Instance instance) {
    ScopArray array = access.array();
    return array.isScalar()
        ? scalars.of(array)
        : elements.write(new Place(array, piece(instance).subscripts(access, instance)));
  }

  private Java given(IrValue value, Instance instance, int nesting) {
    if (!scop.contains(value)) {
      return prologue.value(value);
    }
    Piece piece = piece(instance);
    Statement statement = piece.statement;
    Scev formula =
        scop.expression(value, statement)
            .flatMap(scop.synthesis()::formula)
            .orElseThrow(
                () ->
                    new Unwritable(
                        names.statement(statement)
                            + " neither reads nor computes "
                            + names.value(value)));
    // Multiplied out in the numbers of iterations, i * j is hard to recognise.
    if (nesting < DEEPEST_PRODUCT
        && formula.terms().stream().anyMatch(term -> term.factors().size() > 1)
        && value instanceof IrInstruction step
        && (step.opcode().isBinary() || step.opcode().isCast())
        && step.operands().stream()
            .allMatch(
                part -> !scop.contains(part) || scop.expression(part, statement).isPresent())) {
      return JavaOperations.apply(
          step, step.operands().stream().map(part -> given(part, instance, nesting + 1)).toList());
    }
    return new FormulaWriter(
            prologue::value,
            loop -> {
              int depth = statement.loops().indexOf(loop.header());
              if (depth < 0) {
                throw Prologue.withinAnIterationOf(loop);
              }
              return piece.iteration(depth, instance);
            },
            indices::name)
        .write(formula);
  }
}
