package passbook.loop.code;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value within one statement. It is written into the expression that uses it, unless it is used
 * twice or memory may change in between.
 */
final class StatementValue {
  private static final int DEEPEST = 8;

  private final Function<List<Java>, Java> spelling;
  private final List<StatementValue> operands;
  private final boolean readsMemory;
  private final int stores;
  private final int depth;
  private final String name;
  private int uses;
  private boolean isKept;
  private @Nullable Java local;

  /**
   * Makes a term.
   *
   * @param stores how many stores and branches of the statement come before it
   * @param name the user's variable, or the empty string
   */
  StatementValue(
      Function<List<Java>, Java> spelling,
      List<StatementValue> operands,
      boolean loads,
      int stores,
      String name) {
    this.spelling = spelling;
    this.operands = operands;
    this.stores = stores;
    this.name = name;
    operands.forEach(operand -> operand.neededAfter(stores));
    List<StatementValue> inlined = operands.stream().filter(operand -> !operand.isKept).toList();
    readsMemory = loads || inlined.stream().anyMatch(operand -> operand.readsMemory);
    depth = 1 + inlined.stream().mapToInt(operand -> operand.depth).max().orElse(0);
    isKept = depth > DEEPEST;
  }

  /** One that is the same wherever it stands. */
  static StatementValue fixed(Supplier<Java> spelling) {
    return new StatementValue(operands -> spelling.get(), List.of(), false, 0, "");
  }

  void neededAfter(int laterStores) {
    isKept |= readsMemory && laterStores != stores;
  }

  /** Counts a use by something that is sure to be written. */
  void use() {
    Deque<StatementValue> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      StatementValue term = pending.pop();
      if (term.uses++ == 0) {
        term.operands.forEach(pending::push);
      }
    }
  }

  /** Declares a local for it, here where it is computed, if it needs one. */
  void define(Lines lines) {
    if (uses == 0) {
      return;
    }
    Java value = java();
    boolean isVariable = value.text().matches("[\\w$]+");
    if (isKept || (!isVariable && uses > 1)) {
      local = lines.keep(name.isEmpty() ? "value" : name, value);
    }
  }

  Java java() {
    return local != null
        ? local
        : spelling.apply(operands.stream().map(StatementValue::java).toList());
  }
}
