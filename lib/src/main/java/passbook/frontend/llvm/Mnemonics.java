package passbook.frontend.llvm;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrFlag;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.source.Spelling;

/** The words that start an instruction or qualify one. */
final class Mnemonics {
  static final Set<String> TERMINATORS =
      Set.of(
          "br",
          "switch",
          "ret",
          "unreachable",
          "invoke",
          "callbr",
          "resume",
          "indirectbr",
          "catchswitch",
          "catchret",
          "cleanupret");
  static final Set<String> TAIL_MARKS = Set.of("tail", "musttail", "notail");

  private static final Set<String> OTHER_OPAQUE =
      Set.of(
          "landingpad",
          "catchpad",
          "cleanuppad",
          "atomicrmw",
          "cmpxchg",
          "fence",
          "va_arg",
          "extractelement",
          "insertelement",
          "shufflevector",
          "ptrtoaddr");
  private static final Set<String> FAST_MATH =
      Set.of("fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc");
  private static final Map<String, IrOpcode> OPCODES =
      bySpelling(EnumSet.complementOf(EnumSet.of(IrOpcode.OPAQUE)));
  private static final Map<String, IrFlag> FLAGS = bySpelling(EnumSet.allOf(IrFlag.class));

  private Mnemonics() {}

  static boolean startsInstruction(Token token) {
    return token.isOneOf(OPCODES.keySet())
        || token.isOneOf(TERMINATORS)
        || token.isOneOf(OTHER_OPAQUE)
        || token.isOneOf(TAIL_MARKS);
  }

  static IrOpcode opcode(Token mnemonic) {
    return OPCODES.getOrDefault(mnemonic.text(), IrOpcode.OPAQUE);
  }

  /** Reads flags. Fast-math flags only permit rewrites that no pass here makes, and are dropped. */
  static Set<IrFlag> flags(Tokens tokens) {
    Set<IrFlag> flags = EnumSet.noneOf(IrFlag.class);
    while (tokens.peek().isOneOf(FLAGS.keySet()) || tokens.peek().isOneOf(FAST_MATH)) {
      IrFlag flag = FLAGS.get(tokens.next().text());
      if (flag != null) {
        flags.add(flag);
      }
    }
    return flags;
  }

  /** Reads the predicate of a comparison; other operations have none. */
  static @Nullable IrPredicate predicate(Tokens tokens, IrOpcode opcode) {
    if (opcode != IrOpcode.ICMP && opcode != IrOpcode.FCMP) {
      return null;
    }
    Set<IrPredicate> allowed =
        opcode == IrOpcode.ICMP
            ? EnumSet.range(IrPredicate.EQ, IrPredicate.ULE)
            : EnumSet.range(IrPredicate.UGT, IrPredicate.TRUE);
    IrPredicate predicate =
        allowed.stream()
            .filter(each -> tokens.at(Spelling.of(each)))
            .findFirst()
            .orElseThrow(() -> tokens.expected("a predicate of " + Spelling.of(opcode)));
    tokens.next();
    return predicate;
  }

  private static <E extends Enum<E>> Map<String, E> bySpelling(Set<E> constants) {
    return constants.stream().collect(toUnmodifiableMap(Spelling::of, constant -> constant));
  }
}
