package passbook.loop.code;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.isl.IslAst;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.loop.Reordering;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.bridge.JavaInput;
import passbook.scop.bridge.JavaMethod;

/**
 * The bodies of the Java methods for a SCoP, line by line.
 *
 * @param parameters those that it has made up, in order. A Java method that stays in its class has
 *     none
 * @param loops the statements, which may run only if the guard holds
 * @param original for a SCoP that is not from Java, its statements as they were modelled
 * @param authors for a line of the loops, without its indentation, the statements that it is from
 */
public record MethodBodies(
    List<Parameter> parameters,
    String resultType,
    List<String> guard,
    List<String> loops,
    List<String> original,
    Map<String, Set<String>> authors) {
  /** Fewer bits for the parameters than this would leave the generated loops little to do. */
  private static final int FEWEST_BITS = 10;

  /** A parameter, and the value of the IR or the {@link JavaInput} that it stands for. */
  public record Parameter(String type, String name, Object meaning) {}

  /**
   * What the writers of one SCoP's methods share.
   *
   * @param context the values of the parameters that pass the guard
   */
  record Setting(
      Scop scop, UserNames names, Identifiers identifiers, MethodInputs inputs, IslSet context) {}

  private record Body(
      List<String> lines, String resultType, int safeBits, Map<String, Set<String>> authors) {}

  /**
   * Writes a SCoP.
   *
   * @param reserved names that no local may have
   * @param passesFields whether a Java method is to take all its inputs as parameters
   */
  public static MethodBodies of(
      Scop scop, List<String> reserved, boolean passesFields, boolean onAllCores) {
    return IslBudget.promptly(
        100L * scop.statements().size(),
        () -> {
          Identifiers identifiers = new Identifiers();
          identifiers.reserve(reserved);
          UserNames names = UserNames.of(scop);
          IslSet known = scop.context().known();
          IslSet context =
              known
                  .intersect(within(Indices.MOST_BITS, known.parameters()))
                  .intersect(scop.guard().sizes())
                  .coalesce();
          MethodInputs inputs = new MethodInputs(scop, names, identifiers, passesFields);
          return of(
              new Setting(Reordering.inCounters(scop), names, identifiers, inputs, context),
              onAllCores);
        });
  }

  private static MethodBodies of(Setting setting, boolean onAllCores) {
    Scop scop = setting.scop();
    Body loops = body(setting, scop.statements(), onAllCores, true);
    Optional<Body> original =
        setting.inputs().javaMethod().isPresent()
            ? Optional.empty()
            : Optional.of(body(setting, scop.modelGuard().statements(), false, false));
    int bits = Math.min(loops.safeBits(), original.map(Body::safeBits).orElse(Indices.MOST_BITS));
    if (bits < FEWEST_BITS) {
      throw new Unwritable("its loop bounds or subscripts do not fit in an int");
    }
    List<String> guard = new GuardWriter(setting).write(bits);
    List<String> fallback = new ArrayList<>();
    if (original.isPresent()) {
      fallback.addAll(new GuardWriter(setting).writeRefusal(bits));
      fallback.addAll(original.get().lines());
    }
    List<Parameter> parameters = new ArrayList<>();
    setting
        .inputs()
        .parameters()
        .forEach(
            (meaning, java) -> parameters.add(new Parameter(java.type(), java.text(), meaning)));
    return new MethodBodies(
        parameters, loops.resultType(), guard, loops.lines(), fallback, loops.authors());
  }

  static IslSet within(int bits, List<String> parameters) {
    long limit = 1L << bits;
    return IslSet.parse(
        parameters.stream()
            .map(name -> " and " + -limit + " <= " + name + " <= " + limit)
            .collect(joining("", parameters + " -> { : true", " }")));
  }

  private static Body body(
      Setting setting, List<Statement> statements, boolean onAllCores, boolean isGuarded) {
    Lines ahead = new Lines(setting.identifiers());
    Lines lines = new Lines(setting.identifiers());
    Prologue prologue =
        new Prologue(setting.scop(), setting.inputs(), setting.identifiers(), ahead);
    LoopWriter writer = new LoopWriter(setting, statements, onAllCores, isGuarded, prologue, lines);
    if (isGuarded) {
      allocate(setting, prologue, writer.indices(), lines);
    }
    writer.write(setting.context());
    Optional<Java> result = result(setting, prologue, writer.scalars());
    result.ifPresent(value -> lines.add("return " + value + ";"));
    writer.scalars().declare(ahead, lines);
    return new Body(
        Stream.concat(ahead.finish().stream(), lines.finish().stream()).toList(),
        result.map(Java::type).orElse("void"),
        writer.indices().safeBits(),
        lines.authors());
  }

  private static void allocate(Setting setting, Prologue prologue, Indices indices, Lines lines) {
    MethodInputs inputs = setting.inputs();
    for (JavaInput input : inputs.javaMethod().map(JavaMethod::inputs).orElse(Map.of()).keySet()) {
      if (input instanceof JavaInput.NewArray made) {
        allocate(inputs.of(made), made.lengths().stream().map(prologue::value), lines);
      }
    }
    for (ScopArray array : setting.scop().arrays()) {
      if (array.isScratch()) {
        IslSet touched = array.elementsTouchedBy(setting.scop().statements()).withoutName();
        Stream<Java> lengths =
            IntStream.range(0, touched.dimensions())
                .mapToObj(
                    depth ->
                        MethodInputs.dimension(touched, depth)
                            .apply(IslMap.parse("{ [i] -> [i + 1] }")))
                .map(
                    ends ->
                        IslAst.greatest(
                            ends.union(IslSet.parse("{ [0] }")).coalesce(), setting.context()))
                .map(indices::exact);
        allocate(inputs.array(array), lengths, lines);
      }
    }
  }

  private static void allocate(Java array, Stream<Java> lengths, Lines lines) {
    String brackets = lengths.map(length -> "[" + length.as("int") + "]").collect(joining());
    lines.define(
        array.text(), Java.atom("new " + array.type().replace("[]", "") + brackets, array.type()));
  }

  /** Several values that escape from C are returned together. */
  private static Optional<Java> result(Setting setting, Prologue prologue, Scalars scalars) {
    JavaMethod method = setting.inputs().javaMethod().orElse(null);
    if (method == null) {
      List<Java> escaping = scalars.escaping();
      return escaping.size() <= 1
          ? escaping.stream().findFirst()
          : Optional.of(
              Java.atom(
                  escaping.stream().map(Java::text).collect(joining(", ", "new Object[] {", "}")),
                  "Object[]"));
    }
    String type = setting.inputs().resultType();
    return method.exit().terminator().operands().stream()
        .findFirst()
        .map(
            value ->
                setting.scop().contains(value)
                    ? scalars.of(setting.scop().array(value, ScopArray.Kind.VALUE).orElseThrow())
                    : prologue.value(value))
        .map(value -> value.as(type))
        .map(value -> new Java(value.text(), value.binding(), type));
  }
}
