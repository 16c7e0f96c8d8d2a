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
import java.util.function.Function;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.scev.Effects;

/**
 * Writes one instance of a statement: its scalar reads, its instructions, then its scalar writes.
 * All its terms are made before any text, since a term's uses decide whether it gets a local.
 *
 * <p>The branches of a region statement follow its dominator tree. A block where ways meet comes
 * after the code of its dominator, which is left by falling through or by a labelled break.
 */
final class StatementWriter {
  private static final int MOST_BLOCKS = 200;

  private final Statement statement;
  private final List<Access> accesses;
  private final Function<Access, Java> places;
  private final Function<IrValue, Java> given;
  private final Scalars scalars;
  private final Lines lines;
  private final Map<IrValue, StatementValue> terms = new HashMap<>();
  private final Map<IrValue, Java> phis = new HashMap<>();
  private final Set<Optional<IrBlock>> leftEarly = new HashSet<>();
  private final Map<Optional<IrBlock>, String> labels = new HashMap<>();
  private int stores;

  /**
   * Makes a writer.
   *
   * @param places the element or variable of an access
   * @param given a value that the statement neither reads nor computes
   */
  StatementWriter(
      Piece piece,
      Function<Access, Java> places,
      Function<IrValue, Java> given,
      Scalars scalars,
      Lines lines) {
    this.statement = piece.statement;
    this.accesses = piece.accesses();
    this.places = places;
    this.given = given;
    this.scalars = scalars;
    this.lines = lines;
  }

  void write() {
    if (statement.blocks().size() > MOST_BLOCKS) {
      throw new Unwritable("a branch on data has more than " + MOST_BLOCKS + " blocks under it");
    }
    List<Runnable> text = new ArrayList<>();
    for (Access access : accesses) {
      if (access.isRead() && access.originalArray().isScalar()) {
        load(access.originalArray().base(), access, text);
      }
    }
    statement.instructions().forEach(instruction -> execute(instruction, text));
    if (statement.isRegion()) {
      text.add(labelled(Optional.empty(), branches(statement.entry(), Optional.empty())));
    } else {
      writeScalars(statement.entry(), text);
    }
    text.forEach(Runnable::run);
  }

  private void execute(IrInstruction instruction, List<Runnable> text) {
    if (Effects.isBulk(instruction)) {
      throw new Unwritable("Java has nothing like '" + instruction + "'");
    } else if (Effects.isLoadOrStore(instruction)) {
      Optional<Access> access =
          accesses.stream()
              .filter(each -> each.instruction() == instruction && !each.originalArray().isScalar())
              .findFirst();
      if (instruction.is(IrOpcode.LOAD)) {
        access.ifPresent(read -> load(instruction, read, text));
      } else {
        access.ifPresent(write -> store(write, instruction.operand(0), text));
      }
    } else if (!instruction.is(IrOpcode.PHI)
        && !instruction.isTerminator()
        && !Effects.isHint(instruction)) {
      List<IrValue> inputs =
          instruction.is(IrOpcode.CALL) ? instruction.arguments() : instruction.operands();
      List<StatementValue> operands = inputs.stream().map(this::term).toList();
      define(instruction, parts -> JavaOperations.apply(instruction, parts), operands, false, text);
    }
  }

  private void load(IrValue value, Access read, List<Runnable> text) {
    define(
        value,
        none -> checked(places.apply(read), read, value),
        List.of(),
        !scalars.isReadOnly(read.array()),
        text);
  }

  /** Java cannot look at an element as a value of another type. */
  private static Java checked(Java element, Access access, IrValue value) {
    if (access.array().elementType().equals(value.type())) {
      return element;
    }
    throw new Unwritable(access.array().label() + " is used with values of different types");
  }

  private void define(
      IrValue value,
      Function<List<Java>, Java> spelling,
      List<StatementValue> operands,
      boolean loads,
      List<Runnable> text) {
    StatementValue term =
        new StatementValue(spelling, operands, loads, stores, value.variable().orElse(""));
    terms.put(value, term);
    text.add(() -> term.define(lines));
  }

  private StatementValue term(IrValue value) {
    StatementValue term = terms.get(value);
    return term == null ? StatementValue.fixed(() -> given.apply(value)) : term;
  }

  /** A term that something is about to use. */
  private StatementValue used(IrValue value) {
    StatementValue term = term(value);
    term.neededAfter(stores);
    term.use();
    return term;
  }

  private void store(Access write, IrValue value, List<Runnable> text) {
    StatementValue stored = used(value);
    stores++;
    text.add(() -> assign(checked(places.apply(write), write, value), stored.java()));
  }

  private void assign(Java place, Java value) {
    Java result = place.type().equals("Object") ? value : value.as(place.type());
    if (!result.text().equals(place.text())) {
      lines.add(result.assignedTo(place) + ";");
    }
  }

  private void writeScalars(IrBlock last, List<Runnable> text) {
    // Cells that have become one variable get their value once.
    Set<List<Object>> assigned = new HashSet<>();
    for (Access write : accesses) {
      if (write.isWrite()
          && write.originalArray().isScalar()
          && !scalars.isIdle(write, statement)) {
        sent(write, last)
            .filter(
                value ->
                    !write.array().isScalar()
                        || assigned.add(List.of(scalars.of(write.array()).text(), value)))
            .ifPresent(value -> store(write, value, text));
      }
    }
  }

  /** The value that a scalar write sends, if the way out through a block gives it one. */
  private Optional<IrValue> sent(Access write, IrBlock last) {
    ScopArray cell = write.originalArray();
    if (cell.kind() == ScopArray.Kind.VALUE) {
      return Optional.of(cell.base())
          .filter(
              value -> !statement.isRegion() || ((IrInstruction) value).block().dominates(last));
    }
    return write.incoming().stream()
        .filter(edge -> !statement.isRegion() || edge.block() == last)
        .map(Access.Incoming::value)
        .findFirst();
  }

  /**
   * A block's terminator, and then the blocks that it dominates.
   *
   * @param next where control goes by falling off the end; empty for out of the statement
   */
  private Runnable branches(IrBlock block, Optional<IrBlock> next) {
    List<IrBlock> joins =
        statement.blocks().stream()
            .filter(join -> join != block && isJoin(join) && dominator(join) == block)
            .sorted(Comparator.comparingInt(join -> join.function().flow().rank(join.id())))
            .toList();
    List<Runnable> declarations = new ArrayList<>();
    joins.forEach(join -> join.phis().forEach(phi -> declare(phi, declarations)));
    Runnable text = terminator(block, joins.isEmpty() ? next : Optional.of(joins.get(0)));
    for (int index = 0; index < joins.size(); index++) {
      Runnable before = labelled(Optional.of(joins.get(index)), text);
      text =
          inOrder(
              List.of(
                  before,
                  body(
                      joins.get(index),
                      index + 1 < joins.size() ? Optional.of(joins.get(index + 1)) : next)));
    }
    return inOrder(List.of(inOrder(declarations), text));
  }

  private void declare(IrInstruction phi, List<Runnable> text) {
    String type = JavaOperations.type(phi.type());
    terms.put(phi, StatementValue.fixed(() -> requireNonNull(phis.get(phi))));
    text.add(
        () -> {
          phis.put(phi, Java.atom(lines.name(phi.variable().orElse("choice")), type));
          lines.add(type + " " + phis.get(phi) + ";");
        });
  }

  private Runnable body(IrBlock block, Optional<IrBlock> next) {
    List<Runnable> text = new ArrayList<>();
    stores++;
    block.instructions().forEach(instruction -> execute(instruction, text));
    text.add(branches(block, next));
    return inOrder(text);
  }

  private Runnable terminator(IrBlock block, Optional<IrBlock> next) {
    IrInstruction branch = block.terminator();
    if (branch.operands().isEmpty()) {
      return edge(block, branch.blocks().get(0), next);
    }
    boolean isSwitch = branch.is(IrOpcode.SWITCH);
    List<IrBlock> targets = new ArrayList<>(branch.blocks());
    if (isSwitch) {
      targets.add(targets.remove(0));
    }
    List<StatementValue> keys =
        targets.stream().skip(1).map(unused -> used(branch.operand(0))).toList();
    List<Runnable> arms = targets.stream().map(target -> edge(block, target, next)).toList();
    return () -> {
      List<Java> tests = new ArrayList<>();
      for (StatementValue key : keys) {
        tests.add(
            isSwitch
                ? JavaOperations.matches(key.java(), branch.operand(tests.size() + 1))
                : key.java());
      }
      lines.choose(tests, arms);
    };
  }

  private Runnable edge(IrBlock from, IrBlock to, Optional<IrBlock> next) {
    List<Runnable> text = new ArrayList<>();
    stores++;
    boolean leaves = !statement.blocks().contains(to) || statement.loops().contains(to);
    if (leaves) {
      writeScalars(from, text);
    } else if (to.dominates(from)) {
      throw new Unwritable("a loop lies under a branch on data");
    } else if (!isJoin(to)) {
      to.phis().forEach(phi -> terms.put(phi, term(phi.incoming(from))));
      return body(to, next);
    } else {
      for (IrInstruction phi : to.phis()) {
        StatementValue value = used(phi.incoming(from));
        text.add(() -> assign(requireNonNull(phis.get(phi)), value.java()));
      }
    }
    Optional<IrBlock> target = leaves ? Optional.empty() : Optional.of(to);
    if (!target.equals(next)) {
      leftEarly.add(target);
      text.add(() -> lines.add("break " + labels.get(target) + ";"));
    }
    return inOrder(text);
  }

  private Runnable labelled(Optional<IrBlock> end, Runnable inside) {
    if (!leftEarly.contains(end)) {
      return inside;
    }
    return () -> {
      labels.put(end, lines.name("choosing"));
      lines.open(labels.get(end) + ":");
      inside.run();
      lines.close();
    };
  }

  private boolean isJoin(IrBlock block) {
    return block != statement.entry() && block.predecessors().size() > 1;
  }

  private static IrBlock dominator(IrBlock block) {
    return block.function().block(block.function().dominators().immediate(block.id()));
  }

  private static Runnable inOrder(List<Runnable> parts) {
    return () -> parts.forEach(Runnable::run);
  }
}
