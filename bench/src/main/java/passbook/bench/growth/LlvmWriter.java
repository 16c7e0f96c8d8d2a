package passbook.bench.growth;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import passbook.source.SourceText;

/** Writes an LLVM function as an unoptimising compiler would, with its variables in memory. */
final class LlvmWriter implements MethodWriter {
  private final StringBuilder body = new StringBuilder();
  private final Set<String> globals = new TreeSet<>();
  private int names;

  private LlvmWriter() {}

  static SourceText textOf(MethodShape shape, int size) {
    LlvmWriter writer = new LlvmWriter();
    shape.write(writer, size);
    writer.line("ret i32 " + writer.load("@v0"));
    StringBuilder text = new StringBuilder();
    writer.globals.forEach(global -> text.append(global + " = global i32 0\n"));
    return new SourceText("grown.ll", text + "define i32 @run() {\nentry:\n" + writer.body + "}\n");
  }

  @Override
  public void add(int target, int left, int right) {
    store("@v" + target, value("add i32 " + load("@v" + left) + ", " + load("@v" + right)));
  }

  @Override
  public void read(int target, int field) {
    store("@v" + target, load("@field" + field));
  }

  @Override
  public void write(int field, int source) {
    store("@field" + field, load("@v" + source));
  }

  /** No loop kernel holds an atomic operation. */
  @Override
  public void compareAndSwap(int field, int source) {
    write(field, source);
  }

  @Override
  public void ifPositive(int variable, Runnable then) {
    String start = newName();
    String end = newName();
    branch(variable, start, end);
    line(start + ":");
    then.run();
    fallInto(end);
  }

  @Override
  public void repeat(int variable, Runnable again) {
    String start = newName();
    String end = newName();
    fallInto(start);
    again.run();
    branch(variable, start, end);
    line(end + ":");
  }

  @Override
  public void choose(int arms, IntConsumer arm) {
    String end = newName();
    line("switch i32 " + load("@v0") + ", label %" + end + " [");
    for (int index = 0; index < arms; index++) {
      line("i32 " + index + ", label %" + end + "." + index);
    }
    line("]");
    for (int index = 0; index < arms; index++) {
      line(end + "." + index + ":");
      arm.accept(index);
      line("br label %" + end);
    }
    line(end + ":");
  }

  private void branch(int variable, String yes, String no) {
    String holds = value("icmp sgt i32 " + load("@v" + variable) + ", 0");
    line("br i1 " + holds + ", label %" + yes + ", label %" + no);
  }

  private void fallInto(String label) {
    line("br label %" + label);
    line(label + ":");
  }

  private String load(String global) {
    globals.add(global);
    return value("load i32, i32* " + global);
  }

  private void store(String global, String value) {
    globals.add(global);
    line("store i32 " + value + ", i32* " + global);
  }

  private String value(String operation) {
    String name = "%" + newName();
    line(name + " = " + operation);
    return name;
  }

  private String newName() {
    return "n" + names++;
  }

  private void line(String line) {
    body.append(line).append('\n');
  }
}
