package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.AstExpression;
import passbook.isl.IslAst;
import passbook.isl.IslSet;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.bridge.JavaInput;
import passbook.scop.bridge.JavaMethod;

/**
 * Writes the body of a guard. Each test relies on those before it, so that the guard never throws.
 */
final class GuardWriter {
  private static final String LENGTH = "passbook_length";
  private static final Java NULL = Java.atom("null", "Object");

  private final Scop scop;
  private final MethodInputs inputs;
  private final Lines lines;
  private final Prologue prologue;
  private final IslSet context;
  private String failure = "return false;";

  GuardWriter(MethodBodies.Setting setting) {
    scop = setting.scop();
    inputs = setting.inputs();
    context = setting.context();
    lines = new Lines(setting.identifiers());
    prologue = new Prologue(scop, inputs, setting.identifiers(), lines);
  }

  /** The generated loops count in ints, so each parameter must lie within {@code 2^bits} of 0. */
  List<String> write(int bits) {
    Map<ScopArray, Boolean> isWritten = arrays();
    Optional<JavaMethod> method = inputs.javaMethod();
    method.ifPresentOrElse(
        this::requireInputs,
        () ->
            failIfAny(
                isWritten.keySet().stream().map(array -> inputs.array(array).test("==", NULL))));
    requireSizes(bits);
    method.ifPresentOrElse(
        this::requireBounds, () -> isWritten.keySet().forEach(this::requireExtent));
    List<ScopArray> unpaired = new ArrayList<>(isWritten.keySet());
    isWritten.forEach(
        (array, written) -> {
          if (written) {
            unpaired.remove(array);
            requireApart(array, unpaired);
          }
        });
    lines.add("return true;");
    return lines.finish();
  }

  /** Outside its sizes not even the original model holds, and there is no Java to fall back on. */
  List<String> writeRefusal(int bits) {
    failure = "throw new IllegalArgumentException(\"the model does not hold at these sizes\");";
    requireSizes(bits);
    return lines.finish();
  }

  /** The arrays that come from the caller. */
  private Map<ScopArray, Boolean> arrays() {
    Map<ScopArray, Boolean> isWritten = new LinkedHashMap<>();
    scop.guard().statements().stream()
        .flatMap(statement -> statement.accesses().stream())
        .filter(access -> !access.array().isScalar() && !access.array().isScratch())
        .filter(
            access ->
                inputs
                    .javaInput(access.array().base())
                    .filter(JavaInput.NewArray.class::isInstance)
                    .isEmpty())
        .forEach(access -> isWritten.merge(access.array(), access.isWrite(), Boolean::logicalOr));
    return isWritten;
  }

  private void requireInputs(JavaMethod method) {
    failIfAny(
        method.inputs().keySet().stream()
            .filter(input -> method.nonNull().contains(input) && !input.toString().equals("this"))
            .map(input -> inputs.of(input).test("==", NULL)));
    for (JavaInput input : method.inputs().keySet()) {
      if (input instanceof JavaInput.Length length && length.depth() > 0 && method.reads(length)) {
        forEachRow(inputs.of(length.array()), length.depth(), row -> Stream.empty());
        Java first = prologue.value(requireNonNull(method.inputs().get(length)));
        eachRow(
            inputs.of(length.array()),
            length.depth(),
            row -> failIf(row.dot("length", "int").test("!=", first)));
      }
    }
    for (IrInstruction division : scop.function().entry().instructions()) {
      if ((division.is(IrOpcode.SDIV) || division.is(IrOpcode.SREM))
          && !(division.operand(1) instanceof IrConstant.Int divisor
              && divisor.value().signum() != 0)) {
        failIf(prologue.value(division.operand(1)).test("==", Java.number(0, "int")));
      }
    }
  }

  private void requireSizes(int bits) {
    Java limit = Java.number(1, "int").with("<<", Java.number(bits, "int"), "int");
    IslSet known = scop.context().known();
    for (String name : known.parameters()) {
      Java value = prologue.parameter(name);
      boolean mayBeNegative =
          !known.isSubset(IslSet.parse("[" + name + "] -> { : " + name + " >= 0 }"));
      Java tooLarge = value.test(">", limit);
      failIf(mayBeNegative ? value.test("<", limit.negated("int")).test("||", tooLarge) : tooLarge);
    }
    IslSet small = known.intersect(MethodBodies.within(Indices.MOST_BITS, known.parameters()));
    test(small.subtract(scop.guard().sizes()), small, NULL).ifPresent(this::failIf);
  }

  private void requireBounds(JavaMethod method) {
    List<Guard.Bound> bounds = scop.guard().bounds();
    for (Guard.Bound bound : bounds) {
      if (!(inputs.javaInput(bound.length()).orElse(null) instanceof JavaInput.Length length
          && length.depth() > 0)) {
        exceeds(bound.subscripts(), bound.sizes(), prologue.value(bound.length()))
            .ifPresent(this::failIf);
      }
    }
    method
        .inputs()
        .forEach(
            (input, argument) -> {
              if (input instanceof JavaInput.Length length && length.depth() > 0) {
                List<Guard.Bound> own =
                    bounds.stream().filter(bound -> bound.length().equals(argument)).toList();
                if (!own.isEmpty() || !method.reads(length)) {
                  forEachRow(
                      inputs.of(length.array()),
                      length.depth(),
                      row ->
                          own.stream()
                              .flatMap(
                                  bound ->
                                      exceeds(
                                          bound.subscripts(),
                                          bound.sizes(),
                                          row.dot("length", "int"))
                                          .stream()));
                }
              }
            });
  }

  /** The model of C has no bounds, so they are read off what the statements touch. */
  private void requireExtent(ScopArray array) {
    IslSet touched = array.elementsTouchedBy(scop.guard().statements()).withoutName();
    for (int depth = 0; depth < touched.dimensions(); depth++) {
      List<IslSet> values = List.of(MethodInputs.dimension(touched, depth));
      Function<Java, Stream<Java>> tests =
          row -> exceeds(values, List.of(), row.dot("length", "int")).stream();
      if (depth == 0) {
        failIfAny(tests.apply(inputs.array(array)));
      } else {
        forEachRow(inputs.array(array), depth, tests);
      }
    }
  }

  /** The test that an index leaves its array; empty if it never does. */
  private Optional<Java> exceeds(List<IslSet> subscripts, List<IslSet> sizes, Java length) {
    if (sizes.isEmpty()) {
      IslSet outside = IslSet.parse("[%s] -> { [i] : i < 0 or i >= %1$s }".formatted(LENGTH));
      IslSet anyLength = IslSet.parse("[%s] -> { : %1$s >= 0 }".formatted(LENGTH));
      return test(
          subscripts.get(0).intersect(outside).params(), context.intersect(anyLength), length);
    }
    IslSet runs = subscripts.get(0).params();
    if (runs.intersect(context).isEmpty()) {
      return Optional.empty();
    }
    List<Java> faults = new ArrayList<>();
    IslSet negative = IslSet.parse("{ [i] : i < 0 }");
    IslSet running = context.intersect(runs);
    sizes.forEach(
        size -> test(size.intersect(negative).params(), running, length).ifPresent(faults::add));
    if (subscripts.stream()
        .anyMatch(each -> !each.intersect(negative).intersectParams(context).isEmpty())) {
      faults.add(
          flat(subscripts, sizes, each -> IslAst.least(each, running))
              .test("<", Java.number(0, "int")));
    }
    faults.add(flat(subscripts, sizes, each -> IslAst.greatest(each, running)).test(">=", length));
    Optional<Java> any = either(faults.stream());
    return context.isSubset(runs)
        ? any
        : any.map(
            fault ->
                exact(IslAst.test(runs.gist(context).coalesce(), context), length)
                    .test("&&", fault));
  }

  /**
   * A product of three sizes may pass the range of a long, but a double is exact near the bounds.
   */
  private Java flat(
      List<IslSet> subscripts, List<IslSet> sizes, Function<IslSet, AstExpression> end) {
    String type = sizes.size() == 1 ? "long" : "double";
    Java index = exact(end.apply(subscripts.get(0)), NULL).as(type);
    for (int inner = 0; inner < sizes.size(); inner++) {
      index =
          index
              .with("*", exact(IslAst.least(sizes.get(inner), context), NULL), type)
              .with("+", exact(end.apply(subscripts.get(inner + 1)), NULL), type);
    }
    return index;
  }

  private Optional<Java> test(IslSet values, IslSet given, Java length) {
    return values.intersect(given).isEmpty()
        ? Optional.empty()
        : Optional.of(
            exact(
                    IslAst.test(values.intersect(given).coalesce().gist(given).coalesce(), given),
                    length)
                .as("boolean"));
  }

  private Java exact(AstExpression expression, Java length) {
    return Indices.write(
        Affine.of(expression).expression(),
        "long",
        name -> name.equals(LENGTH) ? length : prologue.parameter(name));
  }

  /** Two Java arrays are the same or disjoint, so it is enough to compare their innermost rows. */
  private void requireApart(ScopArray written, List<ScopArray> candidates) {
    if (inputs.javaInput(written.base()).orElse(null) instanceof JavaInput.FieldCell cell) {
      failIfAny(
          candidates.stream()
              .flatMap(other -> inputs.javaInput(other.base()).stream())
              .filter(
                  other ->
                      other instanceof JavaInput.FieldCell twin
                          && twin.value().field().equals(cell.value().field()))
              .map(other -> owner(cell).test("==", owner((JavaInput.FieldCell) other))));
      return;
    }
    Java array = inputs.array(written);
    List<ScopArray> others =
        candidates.stream()
            .filter(
                other ->
                    inputs
                        .javaInput(other.base())
                        .filter(JavaInput.FieldCell.class::isInstance)
                        .isEmpty())
            .filter(
                other ->
                    inputs
                        .array(other)
                        .type()
                        .replace("[]", "")
                        .equals(array.type().replace("[]", "")))
            .toList();
    Function<Java, Java> isShared = row -> row.test("==", array);
    if (inputs.depth(written) > 1) {
      Java rows = Java.atom(lines.name(array.text().replaceFirst(".*\\.", "") + "Rows"), "var");
      lines.add(
          "var "
              + rows
              + " = new java.util.HashSet<Object>("
              + array.dot("length", "int")
              + ", 1);");
      eachRow(
          array,
          inputs.depth(written) - 1,
          row -> failIf(Java.call(rows + ".add", "boolean", row).not()));
      isShared = row -> Java.call(rows + ".contains", "boolean", row);
    }
    for (ScopArray other : others) {
      Function<Java, Java> test = isShared;
      eachRow(inputs.array(other), inputs.depth(other) - 1, row -> failIf(test.apply(row)));
    }
  }

  private Java owner(JavaInput.FieldCell cell) {
    return inputs.of(requireNonNull(cell.value().owner())).as("Object");
  }

  /** Fails if a row down to some depth is null, or if one at that depth has a fault. */
  private void forEachRow(Java array, int depth, Function<Java, Stream<Java>> faults) {
    eachRow(
        array,
        1,
        row -> {
          failIfAny(
              Stream.concat(
                  Stream.of(row.test("==", NULL)),
                  depth == 1 ? faults.apply(row) : Stream.empty()));
          if (depth > 1) {
            forEachRow(row, depth - 1, faults);
          }
        });
  }

  private void eachRow(Java array, int depth, Consumer<Java> body) {
    if (depth == 0) {
      body.accept(array);
      return;
    }
    Java row = Java.atom(lines.name("row"), array.at(NULL).type());
    lines.open("for (" + row.type() + " " + row + " : " + array + ")", row.text());
    eachRow(row, depth - 1, body);
    lines.close();
  }

  private void failIfAny(Stream<Java> faults) {
    either(faults).ifPresent(this::failIf);
  }

  private static Optional<Java> either(Stream<Java> faults) {
    return faults.reduce((first, second) -> first.test("||", second));
  }

  private void failIf(Java fault) {
    lines.add("if (" + fault + ") " + failure);
  }
}
