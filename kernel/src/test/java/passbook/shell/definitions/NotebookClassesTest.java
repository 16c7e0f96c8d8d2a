package passbook.shell.definitions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.CellException;
import passbook.shell.TestShell;

class NotebookClassesTest {
  private static final String VARIED =
      """
      enum Colour { RED, BLUE }
      class Box { int a; class Lid {} }
      record Point(int x) {}
      var odd = new Object() { int field; };
      IntUnaryOperator next = x -> x + 1;
      int pick(Box box, Colour colour) {
        Runnable later = () -> box.a++;
        Object inner = new Object() {};
        switch (colour) { case RED: return odd.field; default: return new Point(1).x(); }
      }
      """;

  private final TestShell cells = new TestShell();

  @AfterEach
  void close() {
    cells.close();
  }

  @Test
  void namesAreCleanAndBytesFollowTheSourceAlone() throws CellException {
    cells.run(VARIED);
    Map<String, String> first = contents(cells.classes());
    assertThat(first)
        .containsKeys("Box", "Box$Lid", "Colour", "Point", "Notebook", "Notebook$pick$1");
    assertThat(first.toString()).doesNotContain("JShell", "REPL", "do_it", "Guard");
    assertThat(topLevel().methods)
        .extracting(method -> method.name)
        .containsExactly("lambda$next$0", "pick", "lambda$pick$0");
    assertThat(topLevel().fields).extracting(field -> field.name).containsExactly("next", "odd");

    cells.run(
        "import java.time.*; 1 + 1; class Box { long a; } int pick(Box box, Colour colour) { return 0; }");
    assertThat(contents(cells.classes())).isNotEqualTo(first);
    cells.run(VARIED);
    assertThat(contents(cells.classes())).isEqualTo(first);
  }

  @Test
  void aSnapshotSeesItsOwnCellAndNoLaterOne() throws CellException {
    ClassSource snapshot = (ClassSource) cells.run("class Early {} Session.current().classes()");
    cells.run("class Late {}");
    assertThat(snapshot.classNames()).containsExactly("Early", "Notebook");
  }

  @Test
  void eachOverloadHasTheLinesOfItsOwnCell() throws CellException {
    String ofInt = "// one\nint twice(int a) {\n  /* two */ int b = a;\n  return b + a;\n}";
    String ofLong = "\n\n\n\n\nstatic long twice(long a) {\n  return a + a;\n}";
    cells.run(ofInt);
    cells.run(ofLong);
    assertThat(lines("(I)I")).containsExactly(3, 4);
    assertThat(lines("(J)J")).containsExactly(7);
    assertThat(cells.classes().sourceLines("Notebook", "twice", "(I)I"))
        .isEqualTo(ofInt.lines().toList());
    assertThat(method("(I)I").localVariables)
        .extracting(local -> local.name)
        .containsExactly("a", "b");

    cells.run("\n" + ofInt);
    assertThat(topLevel().methods).hasSize(2);
    assertThat(lines("(I)I")).containsExactly(4, 5);
    assertThat(lines("(J)J")).containsExactly(7);
  }

  @Test
  void aMethodThatCannotRunIsLeftOut() throws CellException {
    cells.run("int waiting() { return missing; }");
    assertThat(topLevel().methods).isEmpty();
    cells.run("int missing;");
    assertThat(topLevel().methods).extracting(method -> method.name).containsExactly("waiting");
  }

  @Test
  void namesLeadBackToTheRunningClasses() throws Exception {
    Object box =
        cells.run(
            "class Box {} class Notebook {} int count = 7; int get() { return count; } new Box()");
    ClassSource classes = cells.classes();
    assertThat(classes.load("Box")).isEqualTo(box.getClass());
    assertThat(classes.load("java/util/Map$Entry")).isEqualTo(Map.Entry.class);
    Field count = classes.loadOwner("Notebook", "count", "I").getField("count");
    Method get = classes.loadOwner("Notebook", "get", "()I").getMethod("get");
    AccessibleObject.setAccessible(new AccessibleObject[] {count, get}, true);
    count.set(null, 8);
    assertThat(get.invoke(null)).isEqualTo(8);
    assertThat(classes.classNames()).containsExactly("Box", "Notebook", "Notebook$Notebook");
    assertThat(classes.bytes("passbook/shell/Session")).isPresent();
    assertThat(classes.bytes("Nowhere")).isEmpty();
  }

  private ClassNode topLevel() {
    ClassNode node = new ClassNode();
    new ClassReader(cells.classes().bytes("Notebook").orElseThrow()).accept(node, 0);
    return node;
  }

  private MethodNode method(String descriptor) {
    return topLevel().methods.stream()
        .filter(method -> method.desc.equals(descriptor))
        .findFirst()
        .orElseThrow();
  }

  private List<Integer> lines(String descriptor) {
    return Arrays.stream(method(descriptor).instructions.toArray())
        .filter(LineNumberNode.class::isInstance)
        .map(number -> ((LineNumberNode) number).line)
        .toList();
  }

  private static Map<String, String> contents(ClassSource classes) {
    Map<String, String> contents = new TreeMap<>();
    for (String name : classes.classNames()) {
      contents.put(name, new String(classes.bytes(name).orElseThrow(), ISO_8859_1));
    }
    return contents;
  }
}
