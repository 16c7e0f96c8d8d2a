package passbook.lir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Op;
import passbook.graph.text.OpPrinter;

/** A constant that is written into an instruction or a move, and so needs no register. */
public record Immediate(Op constant) implements MoveSource {
  /** The symbolic verifier looks up each constant, and the default goes through three records. */
  @Override
  public int hashCode() {
    return constant.detail() instanceof Detail.Constant plain
        ? Objects.hashCode(plain.value())
        : constant.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Immediate immediate && constant.equals(immediate.constant);
  }

  @Override
  public String toString() {
    return "#" + OpPrinter.print(constant).substring("constant ".length());
  }
}
