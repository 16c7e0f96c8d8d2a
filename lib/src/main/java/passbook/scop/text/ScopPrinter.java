package passbook.scop.text;

import java.util.Objects;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopContext;
import passbook.scop.Statement;

/** The text form of a SCoP. It follows Polly's layout, so that the two can be read side by side. */
public final class ScopPrinter {
  private final StringBuilder text = new StringBuilder();

  private ScopPrinter() {}

  public static String print(Scop scop) {
    ScopPrinter printer = new ScopPrinter();
    scop.leftOut().forEach(part -> printer.line(4, "Left out: " + part));
    printer.line(4, "Function: " + scop.function().name());
    printer.line(4, "Region: " + scop.region());
    int depth = scop.statements().stream().mapToInt(each -> each.loops().size()).max().orElse(0);
    printer.line(4, "Max Loop Depth:  " + depth);
    printer.context(scop.context());
    printer.arrays(scop);
    printer.line(4, "Guard: " + scop.guard());
    printer.line(4, "Statements {");
    scop.statements().forEach(printer::statement);
    printer.line(4, "}");
    return printer.text.toString();
  }

  public static String print(Statement statement) {
    ScopPrinter printer = new ScopPrinter();
    printer.statement(statement);
    return printer.text.toString();
  }

  public static String print(Access access) {
    ScopPrinter printer = new ScopPrinter();
    printer.access(access, 0);
    return printer.text.toString().stripTrailing();
  }

  private void context(ScopContext context) {
    line(4, "Context:\n    " + context.known());
    line(4, "Assumed Context:\n    " + context.assumed());
    line(4, "Invalid Context:\n    " + context.invalid());
    line(4, "Defined Behavior Context:\n    " + context.definedBehaviour());
    for (int index = 0; index < context.parameters().size(); index++) {
      line(4, "p" + index + ": " + context.parameters().get(index).expression());
    }
  }

  private void arrays(Scop scop) {
    line(4, "Arrays {");
    scop.arrays().forEach(array -> line(8, array + "; // Element size " + array.elementSize()));
    line(4, "}");
  }

  private void statement(Statement statement) {
    line(8, statement.name());
    line(12, "Domain :=");
    line(16, statement.domain() + ";");
    line(12, "Schedule :=");
    line(16, statement.schedule() + ";");
    statement.accesses().forEach(access -> access(access, 12));
    line(12, "Instructions {");
    statement.instructions().forEach(instruction -> line(18, instruction.toString()));
    line(12, "}");
  }

  private void access(Access access, int indent) {
    String kind =
        switch (access.kind()) {
          case READ -> "Read";
          case MUST_WRITE -> "MustWrite";
          case MAY_WRITE -> "MayWrite";
        };
    line(indent, kind + "Access := [Scalar: " + (access.originalArray().isScalar() ? 1 : 0) + "]");
    line(indent + 4, Objects.toString(access.originalRelation(), "") + ";");
    if (access.isRedirected()) {
      line(Math.max(0, indent - 1), "new: " + access.relation() + ";");
    }
  }

  private void line(int indent, String content) {
    text.append(" ".repeat(indent)).append(content).append('\n');
  }
}
