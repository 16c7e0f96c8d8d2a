package passbook.source;

import java.util.stream.Stream;

/** What a file holds, going by its extension in either case. */
@Internal
public enum FileKind {
  JAVA("java", "Java source", Use.METHODS),
  CLASS("class", "a class file", Use.METHODS),
  JAR("jar", "a jar", Use.METHODS),
  BRIL("bril", "Bril", Use.METHODS),
  JSON("json", "JSON", "as Bril, " + Use.METHODS),
  GRAPH("graph", "a graph", Use.METHODS),
  LIR("lir", "LIR", "paste it into a %%lir cell"),
  LLVM("ll", "LLVM IR", Use.LOOPS),
  C("c", "C", Use.LOOPS),
  JSCOP("jscop", "JSCoP", "give it to zones after --jscop"),
  NOTEBOOK("ipynb", "a notebook", "open it in Jupyter, or copy its code into a file"),
  OTHER("", "", "");

  /** The advice that several kinds share. */
  private static final class Use {
    static final String METHODS = "it is for schedule, allocate, run and check";
    static final String LOOPS = "it is for zones, or scop(...) in a notebook";

    private Use() {}
  }

  private final String extension;
  private final String content;
  private final String use;

  FileKind(String extension, String content, String use) {
    this.extension = extension;
    this.content = content;
    this.use = use;
  }

  public static FileKind of(String fileName) {
    String extension = InputFiles.extension(fileName);
    return Stream.of(values())
        .filter(kind -> kind.extension.equals(extension))
        .findFirst()
        .orElse(OTHER);
  }

  /**
   * The error for a file that was given to the wrong reader, which says where it belongs.
   *
   * @param wanted the extensions that this reader takes, as in {@code .ll or .c}
   */
  public static InputException unwanted(String fileName, String wanted) {
    FileKind kind = of(fileName);
    String advice = kind == OTHER ? "" : "; this is " + kind.content + ": " + kind.use;
    return new InputException(fileName, "the name must end in " + wanted + advice);
  }
}
