package passbook.run;

import passbook.graph.Kind;

/**
 * What a register or a word of the stack holds. All but a number and a reference is poison, which
 * may be moved but not used. Tags are bytes because nearly every step reads and writes some.
 */
final class Tag {
  static final byte UNWRITTEN = 0;
  static final byte NUMBER = 1;

  /** A whole reference in a register, or the first word of one on the stack. */
  static final byte REFERENCE = 2;

  /** The second word of a reference, or what is left of one that was cut or partly overwritten. */
  static final byte FRAGMENT = 3;

  static final byte CALLED_OVER = 4;
  static final byte CLOBBERED = 5;
  static final byte TEMP = 6;

  private Tag() {}

  static byte of(Kind kind) {
    return kind == Kind.REF ? REFERENCE : NUMBER;
  }

  static String describe(byte tag) {
    return switch (tag) {
      case NUMBER -> "a number";
      case REFERENCE -> "a reference";
      case FRAGMENT -> "poison (part of a reference)";
      case CALLED_OVER -> "poison (a call destroyed it)";
      case CLOBBERED -> "poison (an instruction clobbered it)";
      case TEMP -> "poison (it served as a temp)";
      default -> "poison (nothing was written to it)";
    };
  }
}
