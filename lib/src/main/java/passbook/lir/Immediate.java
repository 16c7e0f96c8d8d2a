package passbook.lir;

import passbook.graph.Op;
import passbook.graph.text.OpPrinter;

/** A constant that is written into an instruction or a move, and so needs no register. */
public record Immediate(Op constant) implements MoveSource {
  @Override
  public String toString() {
    return "#" + OpPrinter.print(constant).substring("constant ".length());
  }
}
