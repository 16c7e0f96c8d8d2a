package passbook.scop.names;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.ir.IrArgument;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrFunction;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.scev.Loop;

/**
 * Spells a value as the user might have: by its variable, or else as an expression over variables
 * and elements. Different values of one variable are spelt alike.
 */
final class Expressions {
  private static final int DEEPEST = 6;
  private static final int MOST_PHIS = 24;

  private static final Map<IrOpcode, String> OPERATORS =
      Map.ofEntries(
          Map.entry(IrOpcode.ADD, "+"),
          Map.entry(IrOpcode.FADD, "+"),
          Map.entry(IrOpcode.SUB, "-"),
          Map.entry(IrOpcode.FSUB, "-"),
          Map.entry(IrOpcode.MUL, "*"),
          Map.entry(IrOpcode.FMUL, "*"),
          Map.entry(IrOpcode.SDIV, "/"),
          Map.entry(IrOpcode.UDIV, "/"),
          Map.entry(IrOpcode.FDIV, "/"),
          Map.entry(IrOpcode.SREM, "%"),
          Map.entry(IrOpcode.UREM, "%"),
          Map.entry(IrOpcode.FREM, "%"),
          Map.entry(IrOpcode.SHL, "<<"),
          Map.entry(IrOpcode.ASHR, ">>"),
          Map.entry(IrOpcode.LSHR, ">>"),
          Map.entry(IrOpcode.AND, "&"),
          Map.entry(IrOpcode.OR, "|"),
          Map.entry(IrOpcode.XOR, "^"));

  private static final Map<String, String> COMPARISONS =
      Map.of("EQ", "==", "NE", "!=", "LT", "<", "LE", "<=", "GT", ">", "GE", ">=");

  private final IrFunction function;
  private final SourceLines lines;
  private final Counters counters;
  private final Function<IrInstruction, Optional<String>> modelled;

  /** The last argument gives the element of a load or store that a SCoP models. */
  Expressions(
      IrFunction function,
      SourceLines lines,
      Counters counters,
      Function<IrInstruction, Optional<String>> modelled) {
    this.function = function;
    this.lines = lines;
    this.counters = counters;
    this.modelled = modelled;
  }

  String of(IrValue value) {
    return phrase(value, 0).text();
  }

  /** How an instruction computes its value, or what a store does. */
  String definition(IrInstruction instruction) {
    return operation(instruction, 0).text();
  }

  /**
   * A value's variable. Only one value goes by a counter's name: {@code i + 1} is clearer than a
   * second {@code i}.
   */
  Optional<String> variable(IrValue value) {
    if (!(value instanceof IrInstruction instruction)) {
      return value instanceof IrGlobal global
          ? Optional.of(global.name().replaceFirst("^" + Pattern.quote(function.name() + "."), ""))
          : value.variable();
    }
    return counters
        .of(instruction.block())
        .filter(counter -> counter.value() == instruction)
        .map(Counters.Induction::name)
        .or(
            () ->
                instruction
                    .variable()
                    .filter(name -> !counters.isOtherValueOfCounter(instruction)));
  }

  /** The element that a value is stored in. */
  Optional<String> storedIn(IrValue value) {
    return storedIn(value, 0);
  }

  private Optional<String> storedIn(IrValue value, int depth) {
    return function.users(value).stream()
        .filter(user -> user.is(IrOpcode.STORE) && user.operand(0).equals(value))
        .findFirst()
        .map(store -> element(store, depth + 1));
  }

  /** What a PHI takes from a loop that has ended. */
  static Optional<IrInstruction> leftByLoop(IrInstruction phi) {
    return phi.operands().stream()
        .filter(IrInstruction.class::isInstance)
        .map(IrInstruction.class::cast)
        .filter(
            operand ->
                Loop.around(operand.block()).stream().anyMatch(loop -> !loop.contains(phi.block())))
        .findFirst();
  }

  private Phrase phrase(IrValue value, int depth) {
    Optional<String> variable = variable(value);
    if (variable.isPresent()) {
      return Phrase.atom(variable.get());
    } else if (value instanceof IrInstruction instruction) {
      return depth > DEEPEST ? Phrase.atom("…") : operation(instruction, depth);
    } else if (value instanceof IrConstant.Expression address) {
      return phrase(address.operands().get(0), depth);
    }
    return Phrase.atom(
        value instanceof IrConstant.Real real
            ? String.valueOf(real.value())
            : value instanceof IrArgument && value.isNamed() ? value.name() : value.reference());
  }

  private Phrase operation(IrInstruction instruction, int depth) {
    Function<Integer, Phrase> operand =
        position -> phrase(instruction.operand(position), depth + 1);
    if (instruction.opcode().isBinary()) {
      return binary(instruction, operand.apply(0), operand.apply(1));
    }
    return switch (instruction.opcode()) {
      case SEXT, ZEXT, TRUNC, BITCAST, ADDRSPACECAST, PTRTOINT, INTTOPTR, FREEZE ->
          operand.apply(0);
      case FPEXT, FPTRUNC, SITOFP, UITOFP ->
          operand.apply(0).after("(" + instruction.type() + ") ");
      case FPTOSI, FPTOUI ->
          operand.apply(0).after(instruction.type().equals(IrType.I64) ? "(long) " : "(int) ");
      case FNEG -> operand.apply(0).after("-");
      case ICMP, FCMP ->
          operand.apply(0).with(comparison(instruction.predicate()), operand.apply(1));
      case SELECT ->
          new Phrase(
              operand.apply(0).within(1)
                  + " ? "
                  + operand.apply(1).within(1)
                  + " : "
                  + operand.apply(2).text(),
              Phrase.CHOICE);
      case LOAD -> Phrase.atom(element(instruction, depth));
      case STORE ->
          new Phrase(element(instruction, depth) + " = " + operand.apply(0).text(), Phrase.CHOICE);
      case GETELEMENTPTR -> Phrase.atom(pointee(instruction, 1, depth)).after("&");
      case PHI -> phi(instruction, depth);
      case CALL -> call(instruction, depth);
      default -> Phrase.atom(instruction.operation().mnemonic());
    };
  }

  private static Phrase binary(IrInstruction instruction, Phrase left, Phrase right) {
    String operator = OPERATORS.getOrDefault(instruction.opcode(), "+");
    if (instruction.has(IrFlag.DISJOINT)) {
      return left.with("+", right);
    } else if (instruction.operand(1) instanceof IrConstant.Int number) {
      BigInteger amount = number.value();
      if (instruction.is(IrOpcode.ADD) && amount.signum() < 0) {
        return left.with("-", Phrase.atom(amount.negate().toString()));
      } else if (instruction.is(IrOpcode.SHL)
          && instruction.has(IrFlag.NSW)
          && amount.signum() > 0
          && amount.bitLength() < 5) {
        return left.with("*", Phrase.atom(String.valueOf(1 << amount.intValue())));
      }
    }
    return left.with(operator, right);
  }

  private static String comparison(IrPredicate predicate) {
    String name = predicate.name();
    return COMPARISONS.getOrDefault(
        name.substring(name.length() - 2), predicate == IrPredicate.UNO ? "!=" : "==");
  }

  /** An intrinsic goes by its everyday name: {@code max} for {@code llvm.smax.i32}. */
  private Phrase call(IrInstruction call, int depth) {
    String callee = phrase(call.operand(call.operands().size() - 1), depth + 1).text();
    String name =
        callee
            .replaceFirst("^java\\.lang\\.", "")
            .replaceFirst("^llvm\\.(?:[su](?=min|max))?([a-z0-9]+?)(?:num|imum)?(?:\\..*)?$", "$1");
    return Phrase.atom(
        call.arguments().stream()
            .filter(argument -> name.equals(callee) || !argument.type().equals(IrType.I1))
            .map(argument -> phrase(argument, depth + 1).text())
            .collect(joining(", ", name + "(", ")")));
  }

  /** The optimiser makes PHIs of its own, to keep an element in a register or to leave a loop. */
  private Phrase phi(IrInstruction phi, int depth) {
    Optional<String> known =
        counters
            .formula(phi, value -> phrase(value, depth + 1).text())
            .map(Sum::toString)
            .map(Phrase::enclosed)
            .or(() -> holder(phi, depth, new HashSet<>(Set.of(phi))));
    return known
        .map(Phrase::atom)
        .orElseGet(
            () ->
                new Phrase(
                    phi.operands().stream()
                        .limit(3)
                        .map(operand -> phrase(operand, Math.max(depth + 1, DEEPEST - 1)).within(1))
                        .distinct()
                        .collect(joining(" or ")),
                    Phrase.CHOICE));
  }

  /** The variable or element in which the source keeps a PHI, or what a loop has left to it. */
  private Optional<String> holder(IrInstruction value, int depth, Set<IrValue> seen) {
    boolean merges = value.is(IrOpcode.PHI) && !Loop.isHeader(value.block());
    return value
        .variable()
        .or(
            () ->
                leftByLoop(value)
                    .filter(last -> merges && visit(last, seen))
                    .flatMap(last -> holder(last, depth, seen)))
        .or(() -> home(value, depth, seen));
  }

  /**
   * The element that a value is loaded from or stored in. A loop's PHI has that of its back edge,
   * an iteration ago: {@code A[i - 1]} for {@code A[i]}.
   */
  private Optional<String> home(IrInstruction value, int depth, Set<IrValue> seen) {
    if (value.is(IrOpcode.LOAD)) {
      return Optional.of(element(value, depth + 1));
    } else if (value.is(IrOpcode.PHI) && Loop.isHeader(value.block())) {
      Loop loop = new Loop(value.block());
      return value.incoming(loop.latches().get(0)) instanceof IrInstruction next
              && visit(next, seen)
          ? home(next, depth, seen).map(text -> counters.oneIterationAgo(text, loop))
          : Optional.empty();
    }
    Stream<IrInstruction> merges =
        value.users().stream()
            .filter(
                user -> user.is(IrOpcode.PHI) && !Loop.isHeader(user.block()) && visit(user, seen));
    return storedIn(value, depth)
        .or(() -> merges.flatMap(phi -> home(phi, depth, seen).stream()).findFirst());
  }

  private static boolean visit(IrValue value, Set<IrValue> seen) {
    return seen.size() < MOST_PHIS && seen.add(value);
  }

  /**
   * What a load or store touches. The IR does not name the members of a structure, but the text
   * does.
   */
  String element(IrInstruction access, int depth) {
    return modelled
        .apply(access)
        .or(() -> member(access, depth))
        .orElseGet(
            () ->
                pointee(
                    access.address(),
                    function
                        .layout()
                        .sizeOf(
                            access.is(IrOpcode.STORE) ? access.operand(0).type() : access.type()),
                    depth));
  }

  /** A load that LLVM has moved has no place, or that of another expression. */
  Optional<String> member(IrInstruction access, int depth) {
    Optional<String> quoted =
        quotation(access)
            .or(() -> subscripted(access))
            .filter(text -> text.contains(".") || text.contains("->"));
    if (!(access.address() instanceof IrInstruction address && address.is(IrOpcode.GETELEMENTPTR))
        || !address.operands().stream().skip(1).allMatch(IrConstant.Int.class::isInstance)) {
      return quoted;
    }
    IrValue holder = address.operand(0);
    boolean isPointer =
        !isWholeArray(holder) && !(holder instanceof IrArgument argument && argument.isCopy());
    return lines
        .member(address)
        .filter(name -> quoted.filter(text -> text.endsWith(name)).isEmpty())
        .map(
            name ->
                phrase(holder, depth + 1).text().replaceFirst("^&", "")
                    + (isPointer ? "->" : ".")
                    + name)
        .or(() -> quoted);
  }

  /** The user's own text for a load's or store's element. */
  Optional<String> quotation(IrInstruction access) {

    // The load of a global pointer has the place of its p[i].
    boolean isVariable =
        access.address() instanceof IrGlobal global && global.valueType().isPointer();
    Optional<String> ofLoad =
        access.is(IrOpcode.LOAD) && !isVariable ? lines.designator(access) : Optional.empty();
    return ofLoad.or(
        () ->
            access.address() instanceof IrInstruction address && address.is(IrOpcode.GETELEMENTPTR)
                ? lines.designator(address)
                : Optional.empty());
  }

  /** A pointer that LLVM has hoisted has no place, but an element of it has: {@code v->data[i]}. */
  private Optional<String> subscripted(IrInstruction pointer) {
    return pointer.users().stream()
        .filter(user -> user.is(IrOpcode.GETELEMENTPTR) && user.operand(0) == pointer)
        .flatMap(user -> lines.designator(user).stream())
        .filter(text -> text.endsWith("]"))
        .map(text -> text.replaceFirst("(\\[[^\\[\\]]*])++$", ""))
        .findFirst();
  }

  private String pointee(IrValue address, long size, int depth) {
    List<String> subscripts = new ArrayList<>();
    IrValue base = address;
    while (base instanceof IrInstruction step
        && step.is(IrOpcode.GETELEMENTPTR)
        && subscripts.size() < DEEPEST
        && (base == address || variable(step).isEmpty())) {
      List<IrValue> indices = step.operands().subList(1, step.operands().size());
      boolean entersArray =
          indices.size() > 1
              && isWholeArray(step.operand(0))
              && indices.get(0).equals(IrConstant.zeroOf(indices.get(0).type()));
      boolean isRow = base != address;
      subscripts.addAll(
          0,
          indices.stream()
              .skip(entersArray ? 1 : 0)
              .map(index -> subscript(step, index, isRow, size, depth))
              .toList());
      base = step.operand(0);
    }
    String array = phrase(base, depth + 1).within(Phrase.PREFIX + 1);
    if (subscripts.isEmpty()) {
      return base instanceof IrGlobal global && !(global.valueType() instanceof IrType.Array)
          ? array
          : array + "[0]";
    }
    return subscripts.stream().collect(joining("][", array + "[", "]"));
  }

  /**
   * Whether the source has an array here, and no pointer: then a leading index of 0 is no
   * subscript.
   */
  private static boolean isWholeArray(IrValue address) {
    return address instanceof IrGlobal
        || (address instanceof IrInstruction maker
            && (maker.is(IrOpcode.ALLOCA) || maker.is(IrOpcode.GETELEMENTPTR)));
  }

  /** A constant may count bytes, and a row of variable length is reached by a multiplication. */
  private String subscript(IrInstruction step, IrValue index, boolean isRow, long size, int depth) {
    if (index instanceof IrConstant.Int bytes
        && step.elementType().equals(IrType.I8)
        && size > 0
        && bytes.value().longValue() % size == 0) {
      return String.valueOf(bytes.value().longValue() / size);
    }
    boolean isScaled = isRow && index instanceof IrInstruction product && product.is(IrOpcode.MUL);
    return phrase(isScaled ? ((IrInstruction) index).operand(0) : index, depth + 1).text();
  }
}
