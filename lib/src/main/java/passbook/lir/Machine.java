package passbook.lir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A register file and a calling convention. Arguments go in the argument registers of their class,
 * in order, and then on the stack; on RISC-V, floats first use up the integer ones too. The
 * prologue that saves callee-saved registers is left implicit.
 */
public final class Machine implements Option {
  /** The fewest registers a class: a write to an array needs the array, an index and a value. */
  public static final int MINIMUM_REGISTERS = 3;

  private static final int MAXIMUM_REGISTERS = 1024;

  private static final int GENERIC_ARGUMENTS = 6;
  private static final int STACK_ARGUMENT_BYTES = 8;
  private static final String RISC_V = "risc-v";

  /** A job that a machine may tie to one register. */
  @Internal
  public enum Duty {
    /** Holds the dividend of an integer division, and then the quotient. */
    QUOTIENT,
    REMAINDER,
    SHIFT_COUNT,
    /** Destroyed by the code of type tests and monitors. */
    SCRATCH
  }

  private record Bank(List<Register> registers, List<Register> arguments, Register result) {}

  private final String name;
  private final Map<String, Register> byName = new LinkedHashMap<>();
  private final Map<Duty, String> duties;
  private final Bank integers;
  private final Bank floats;
  private final List<Register> registers;
  private final List<Register> callerSaved;

  /** The names of one class's registers. The first caller-saved one carries results. */
  private record Names(
      List<String> callerSaved, List<String> calleeSaved, List<String> arguments) {}

  private Machine(String name, Names integerNames, Names floatNames, Map<Duty, String> duties) {
    this.name = name;
    this.duties = duties;
    integers = declare(byName, RegisterClass.INTEGER, integerNames);
    floats = declare(byName, RegisterClass.FLOAT, floatNames);
    registers = List.copyOf(byName.values());
    callerSaved = List.copyOf(registers.stream().filter(Register::callerSaved).toList());
  }

  private static Bank declare(Map<String, Register> byName, RegisterClass type, Names names) {
    List<Register> bank = new ArrayList<>();
    for (String name : join(names.callerSaved(), names.calleeSaved())) {
      bank.add(new Register(byName.size(), name, type, bank.size() < names.callerSaved().size()));
      byName.put(name, bank.get(bank.size() - 1));
    }
    List<Register> arguments =
        names.arguments().stream().map(name -> requireNonNull(byName.get(name))).toList();
    return new Bank(List.copyOf(bank), arguments, bank.get(0));
  }

  /**
   * A machine with 3 to 1,024 registers of each class: {@code r0...} and {@code f0...}. The first
   * half of a class is caller-saved, and up to six of those carry arguments.
   */
  public static Machine generic(int registers) {
    if (registers < MINIMUM_REGISTERS || registers > MAXIMUM_REGISTERS) {
      throw new PassbookException(
          ("a machine has from " + MINIMUM_REGISTERS + " to " + MAXIMUM_REGISTERS)
              + (" registers a class, not " + registers));
    }
    return new Machine(
        "generic " + registers, halved("r", registers), halved("f", registers), Map.of());
  }

  private static Names halved(String prefix, int count) {
    List<String> all = numbered(prefix, 0, count - 1);
    int half = (count + 1) / 2;
    return new Names(
        all.subList(0, half),
        all.subList(half, count),
        all.subList(0, Math.min(half, GENERIC_ARGUMENTS)));
  }

  /** x86-64 under the System V convention, without its stack pointer. */
  public static Machine x86() {
    return new Machine(
        "x86-64",
        new Names(
            join(List.of("rax", "rcx", "rdx", "rsi", "rdi"), numbered("r", 8, 11)),
            join(List.of("rbx", "rbp"), numbered("r", 12, 15)),
            List.of("rdi", "rsi", "rdx", "rcx", "r8", "r9")),
        new Names(numbered("xmm", 0, 15), List.of(), numbered("xmm", 0, 7)),
        Map.of(
            Duty.QUOTIENT,
            "rax",
            Duty.REMAINDER,
            "rdx",
            Duty.SHIFT_COUNT,
            "rcx",
            Duty.SCRATCH,
            "r11"));
  }

  /** 64-bit RISC-V, without {@code zero}, {@code ra}, {@code sp}, {@code gp} and {@code tp}. */
  public static Machine riscV() {
    List<String> arguments = numbered("a", 0, 7);
    List<String> floatArguments = numbered("fa", 0, 7);
    return new Machine(
        RISC_V,
        new Names(join(arguments, numbered("t", 0, 6)), numbered("s", 0, 11), arguments),
        new Names(
            join(floatArguments, numbered("ft", 0, 11)), numbered("fs", 0, 11), floatArguments),
        Map.of(Duty.SCRATCH, "t6"));
  }

  private static List<String> numbered(String prefix, int first, int last) {
    return IntStream.rangeClosed(first, last).mapToObj(number -> prefix + number).toList();
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private Bank bank(RegisterClass type) {
    return type == RegisterClass.FLOAT ? floats : integers;
  }

  /** Every register by id: the integer ones, then the float ones. */
  public List<Register> registers() {
    return registers;
  }

  /** The registers of a class, the caller-saved ones first. Their ids are consecutive. */
  public List<Register> registers(RegisterClass type) {
    return bank(type).registers();
  }

  /** The register of a name such as {@code r0} or {@code rax}. */
  public Optional<Register> register(String registerName) {
    return Optional.ofNullable(byName.get(registerName));
  }

  /** The register that a job is tied to, on a machine that ties it to one. */
  @Internal
  public Optional<Register> register(Duty duty) {
    return Optional.ofNullable(duties.get(duty)).map(byName::get);
  }

  /** What a call destroys. */
  public List<Register> callerSaved() {
    return callerSaved;
  }

  /** Where a result is returned. A handler finds its exception where a reference is returned. */
  public Register result(Kind kind) {
    return bank(RegisterClass.of(kind)).result();
  }

  /**
   * The kinds in which arguments are passed. RISC-V gives a float for which no float register is
   * left to a free integer register, as its bits.
   */
  @Internal
  public List<Kind> passedAs(List<Kind> kinds) {
    if (!name.equals(RISC_V)) {
      return kinds;
    }
    List<Kind> passed = new ArrayList<>(kinds.size());
    int freeIntegers = integers.arguments().size();
    int freeFloats = floats.arguments().size();
    for (Kind kind : kinds) {
      boolean inIntegerClass = !kind.isFloatingPoint() || freeFloats-- <= 0;
      boolean asBits = inIntegerClass && freeIntegers-- > 0 && kind.isFloatingPoint();
      passed.add(!asBits ? kind : kind == Kind.FLOAT ? Kind.INT : Kind.LONG);
    }
    return passed;
  }

  /**
   * Where arguments are passed: the callee names the stack area {@code IN}, the caller {@code OUT}.
   */
  public List<Storage> arguments(List<Kind> kinds, Slot.Area area) {
    List<Storage> places = new ArrayList<>(kinds.size());
    int[] taken = new int[2];
    int offset = 0;
    for (Kind kind : passedAs(kinds)) {
      List<Register> available = bank(RegisterClass.of(kind)).arguments();
      int index = taken[kind.isFloatingPoint() ? 1 : 0]++;
      if (index < available.size()) {
        places.add(available.get(index));
      } else {
        places.add(new Slot(area, offset, STACK_ARGUMENT_BYTES));
        offset += STACK_ARGUMENT_BYTES;
      }
    }
    return places;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Machine machine && name.equals(machine.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** {@code x86-64}, {@code risc-v}, or as in {@code generic 4}. */
  @Override
  public String toString() {
    return name;
  }
}
