package passbook.loop.code;

import static passbook.isl.AstExpression.Operator.ADD;
import static passbook.isl.AstExpression.Operator.MULTIPLY;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.AstExpression;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Loop;
import passbook.scop.scev.Scev;

/**
 * Writes scalar evolution's formulas in Java, where they wrap round just as they should.
 *
 * @param iterations how often each loop has gone round, in terms of isl's names
 */
record FormulaWriter(
    Function<IrValue, Java> values,
    Function<Loop, AstExpression> iterations,
    Function<String, Java> names) {
  Java write(Scev formula) {
    Java number = write(formula, formula.bits());
    return formula.bits() == 1
        ? JavaOperations.cast(IrOpcode.TRUNC, number, IrType.I32, IrType.I1)
        : number;
  }

  /** The low bits of a formula, which depend on only the low bits of its atoms. */
  Java write(Scev formula, int bits) {
    String type = bits > Integer.SIZE ? "long" : "int";
    Map<String, Java> atoms = new HashMap<>();
    AstExpression sum = new AstExpression.Constant(0);
    for (Scev.Term term : formula.terms()) {
      AstExpression product = new AstExpression.Constant(1);
      for (Atom factor : term.factors()) {
        if (factor instanceof Atom.Counter counter) {
          product = MULTIPLY.of(product, iterations.apply(counter.loop()));
        } else {
          Java atom = atom(factor, bits).as(type);
          atoms.put(" " + atom, atom);
          product = MULTIPLY.of(product, new AstExpression.Name(" " + atom));
        }
      }
      sum =
          ADD.of(
              sum,
              MULTIPLY.of(new AstExpression.Constant(term.coefficient().longValue()), product));
    }
    Function<String, Java> all =
        name -> atoms.containsKey(name) ? atoms.get(name) : names.apply(name);
    return Indices.write(Affine.of(sum).expression(), type, all).as(type);
  }

  private Java atom(Atom atom, int bits) {
    if (atom instanceof Atom.Unknown unknown) {
      if (unknown.value().type().isPointer()) {
        throw new Unwritable("Java cannot compute with the address " + unknown);
      }
      return values.apply(unknown.value());
    } else if (atom instanceof Atom.Total total) {
      return total(total);
    }
    Atom.Applied applied = (Atom.Applied) atom;
    int own = applied.first().bits();
    if (applied.operands().size() == 1 && own >= bits) {
      return write(applied.first(), bits);
    }
    Java first = write(applied.first(), own);
    String type = own > Integer.SIZE ? "long" : "int";
    return switch (applied.operator()) {
      case SEXT -> JavaOperations.signed(first, own);
      case ZEXT ->
          JavaOperations.cast(IrOpcode.ZEXT, first, new IrType.Int(own), new IrType.Int(bits));
      case SMIN, SMAX ->
          Java.call(
              applied.operator() == Atom.Operator.SMIN ? "Math.min" : "Math.max",
              type,
              JavaOperations.signed(first, own),
              JavaOperations.signed(write(applied.second(), own), own));
      default -> unsigned(applied, JavaOperations.unsigned(first, own), type);
    };
  }

  private Java unsigned(Atom.Applied applied, Java first, String type) {
    int bits = applied.bits();
    Java second = JavaOperations.unsigned(write(applied.second(), bits), bits);
    if (applied.operator() == Atom.Operator.UDIV) {
      return Java.call(JavaOperations.box(type) + ".divideUnsigned", type, first, second);
    }
    return Java.call(JavaOperations.box(type) + ".compareUnsigned", "int", first, second)
        .test(applied.operator() == Atom.Operator.UMIN ? "<" : ">", Java.number(0, "int"))
        .choose(first, second, type);
  }

  /** The sum of {@code start + step * t} over the {@code turns} so far. */
  private Java total(Atom.Total total) {
    Java turns = Indices.write(iterations.apply(total.loop()), "int", names);
    Java pairs =
        turns
            .as("long")
            .with("*", turns.with("-", Java.number(1, "int"), "int"), "long")
            .with("/", Java.number(2, "int"), "long");
    int bits = total.step().bits();
    return write(total.step().start(total.loop()), bits)
        .as("long")
        .with("*", turns, "long")
        .with("+", pairs.with("*", write(total.step().step(total.loop()), bits), "long"), "long");
  }
}
