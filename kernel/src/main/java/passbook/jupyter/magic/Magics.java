package passbook.jupyter.magic;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.llvm.CCompiler;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.ir.IrModule;
import passbook.jupyter.help.Help;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.notebook.Passbook;
import passbook.shell.CellException;
import passbook.shell.Session;
import passbook.shell.Shell;
import passbook.source.InputException;
import passbook.source.Lexer;
import passbook.source.SourceText;
import passbook.source.Typos;

/** Runs the magics at the top of a cell, and the rest as Java unless a magic takes it. */
public final class Magics {
  /** A line further down that starts with {@code %} is Java: an operator, or in a text block. */
  private static final Pattern NEXT_MAGIC =
      Pattern.compile("\\G(?:\\s++|//.*+)*+(%\\H*?)(?:\\h++(.*?))?\\h*+(?m:$)");

  private final List<Magic> table = new ArrayList<>();

  /** The given magics, and {@code %help}. */
  public Magics(List<Magic> magics) {
    table.add(
        new Magic(
            "%help",
            "[NAME]",
            "lists the calls, magics and datasets, or explains one call, magic or class",
            call -> Optional.of(Help.text(table, call.argument()))));
    table.addAll(magics);
  }

  public static Magics standard() {
    return new Magics(
        List.of(
            new Magic(
                "%load",
                "[NAME]",
                "lists the passes, puts one into the cell to change, or runs a file of Java",
                LoadMagic::run),
            new Magic(
                "%jars",
                "PATH...", "adds jars, folders of jars or classes, or DIR/*.jar", Jars::add),
            new Magic(
                "%classpath",
                "PATH...", "the same, and takes a folder of other files too", Jars::addAny),
            new Magic(
                "%maven",
                "G:A:VERSION...",
                "adds libraries, and what they need, as Maven finds them",
                call -> MavenMagic.run(call, Optional.empty())),
            Magic.binding(
                "%%graph",
                "reads a graph's text form into a variable", Graph.class, Passbook::graph),
            Magic.binding(
                "%%bril",
                "reads Bril, as text or JSON, into a variable",
                BrilProgram.class,
                BrilProgram::parse),
            lir(),
            new Magic(
                "%%test",
                "", "runs the cell's JUnit tests, and shows their results", TestMagic::run),
            Magic.binding(
                "%%llvm", "reads LLVM IR into a variable", IrModule.class, LlvmReader::read),
            Magic.binding(
                "%%c",
                "NAME [-I.. -D..]",
                "compiles C to LLVM IR, into a variable",
                IrModule.class,
                cell -> CCompiler.read(cell.body(), cell.flags()))));
  }

  /** Text with a location in it is an allocation, and any other is LIR. */
  private static Magic lir() {
    String summary = "reads LIR, or with @ locations an allocation, into a variable";
    Machine unlessNamed = Machine.generic(4);
    Magic plain =
        Magic.binding(
            "%%lir", summary, Lir.class, text -> Lir.parse(text, unlessNamed, notebook()));
    Magic allocated =
        Magic.binding(
            "%%lir",
            summary, Allocation.class, text -> Allocation.parse(text, unlessNamed, notebook()));
    return new Magic(
        plain.name(),
        plain.parameters(),
        summary,
        call -> (hasLocation(call.body()) ? allocated : plain).action().run(call),
        Optional.of(
            cell ->
                (hasLocation(cell.body()) ? allocated : plain).reader().orElseThrow().apply(cell)));
  }

  private static Program notebook() {
    return JavaProgram.of(Session.current().classes());
  }

  private static boolean hasLocation(SourceText text) {
    Lexer lexer = new Lexer(text);
    while (lexer.nextLine() && !lexer.peek().equals("@")) {
      lexer.expect(lexer.peek());
    }
    return lexer.nextLine();
  }

  /** One of the lines at the top of a cell, by its offsets. */
  public record Line(String name, String argument, int start, int end) {
    public boolean takesTheRest() {
      return name.startsWith("%%");
    }
  }

  /** The magics that a cell starts with. Blank lines and comments may come between. */
  public static List<Line> linesOf(String code) {
    List<Line> lines = new ArrayList<>();
    Matcher next = NEXT_MAGIC.matcher(code);
    while (lines.stream().noneMatch(Line::takesTheRest) && next.find()) {
      lines.add(
          new Line(
              next.group(1),
              Objects.requireNonNullElse(next.group(2), ""),
              next.start(1),
              next.end()));
    }
    return lines;
  }

  public List<Magic> all() {
    return List.copyOf(table);
  }

  public List<String> namesStartingWith(String prefix) {
    return table.stream().map(Magic::name).filter(name -> name.startsWith(prefix)).toList();
  }

  /** Runs a cell, and returns the value to show. */
  public Optional<Object> run(Shell shell, SourceText cell) throws CellException {
    List<Line> lines = linesOf(cell.text());
    if (lines.isEmpty()) {
      return shell.run(cell);
    }
    try {
      Optional<Object> value = Optional.empty();
      SourceText body = cell;
      for (Line line : lines) {
        String above = cell.text().substring(0, line.start()).replaceAll("[^\n]", "");
        body = new SourceText(cell.name(), above + cell.text().substring(line.end()));
        Magic magic =
            find(line.name()).orElseThrow(() -> cell.error(line.start(), unknown(line.name())));
        value = magic.action().run(new Magic.Call(shell, line.argument(), body, above.length()));
        if (line.takesTheRest() || value.orElse(null) instanceof NextInput) {
          return value;
        }
      }
      return body.text().isBlank() ? value : shell.run(body);
    } catch (InputException misuse) {
      throw shell.explain(misuse, cell);
    }
  }

  private Optional<Magic> find(String name) {
    return table.stream().filter(magic -> magic.name().equals(name)).findFirst();
  }

  private String unknown(String name) {
    String nearest = table.stream().map(Magic::name).min(Typos.nearestTo(name)).orElseThrow();
    return "there is no magic " + name + "; the nearest is " + nearest;
  }
}
