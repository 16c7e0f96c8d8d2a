package passbook.experiment;

import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.List;
import javax.lang.model.SourceVersion;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.source.PassbookException;

/**
 * Some methods of a program, under a name, to measure together.
 *
 * @param name what a title calls them, as in {@code java.util}
 */
public record MethodSet(String name, Program program, List<Method> methods) {
  public MethodSet {
    methods = List.copyOf(methods);
    if (methods.isEmpty()) {
      throw new PassbookException(name + " has no method with code");
    }
  }

  /** All of a program's own methods. */
  public static MethodSet of(Program program) {
    return new MethodSet("the program", program, program.methods());
  }

  /**
   * The methods of a class, such as {@code Demo} or {@code java.util.HashMap}, or of a package of
   * the JDK or a library, such as {@code java.util}. A class leaves out its nested classes, and a
   * package its subpackages.
   */
  public static MethodSet named(String name, Program program) {
    List<Method> ofClass = program.findClass(name);
    if (!ofClass.isEmpty()) {
      return new MethodSet(name, program, ofClass);
    }
    List<Method> ofLibrary =
        SourceVersion.isName(name) ? program.methodsOfPackage(name) : List.of();
    if (!ofLibrary.isEmpty()) {
      return new MethodSet(name, program, ofLibrary);
    }
    return ModuleFinder.ofSystem().findAll().stream()
        .map(ModuleReference::descriptor)
        .filter(module -> module.packages().contains(name))
        .findFirst()
        .map(module -> ofPackage(name, module.name()))
        .orElseThrow(
            () ->
                new PassbookException(
                    "'"
                        + name
                        + "' is neither a class with code nor a package of the JDK or of an added library;"
                        + " name one as in Demo, java.util.HashMap or java.util"));
  }

  private static MethodSet ofPackage(String name, String module) {
    String path = name.replace('.', '/');
    Program program = JavaProgram.read("jrt:/" + module + "/" + path);
    return new MethodSet(
        name,
        program,
        program.methods().stream()
            .filter(method -> method.owner().lastIndexOf('/') == path.length())
            .toList());
  }

  @Override
  public String toString() {
    return methods.size() + (methods.size() == 1 ? " method of " : " methods of ") + name;
  }
}
