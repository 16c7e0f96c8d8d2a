package passbook.bench.growth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.experiment.GraphText;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.ZonePipeline;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.ClassSource;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.opt.Canonicalizer;
import passbook.opt.CasMode;
import passbook.opt.CasNarrowing;
import passbook.opt.FloatingReads;
import passbook.schedule.KillMaps;
import passbook.schedule.MemoryMode;
import passbook.schedule.Scheduler;
import passbook.schedule.Strategy;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;
import passbook.verify.GraphVerifier;
import passbook.verify.IntervalVerifier;
import passbook.verify.ScheduleChecker;
import passbook.verify.SymbolicVerifier;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

/**
 * One stage on one shape of input.
 *
 * @param work makes the input at some multiple of the usual size, and gives the call to be measured
 */
record Subject(String stage, String shape, IntFunction<Supplier<?>> work) {
  private static final Machine MACHINE = Machine.generic(16);

  /** With a budget, a pass would seem to stop growing where it gives up. */
  private static final ZoneOptions NO_BUDGET = ZoneOptions.DEFAULT.withBudget(0);

  /** A stage's input, as a function of the scale. */
  private record Input<T>(String shape, IntFunction<T> atScale) {
    <R> Input<R> then(Function<T, R> step) {
      return new Input<>(shape, scale -> step.apply(atScale.apply(scale)));
    }

    Subject into(String stage, Function<T, ?> call) {
      return new Subject(
          stage,
          shape,
          scale -> {
            T input = atScale.apply(scale);
            return () -> call.apply(input);
          });
    }
  }

  String name() {
    return stage + "/" + shape;
  }

  /** The multiples of the usual size. A nest stops at 6, as zones take too long at 10. */
  List<Integer> scales() {
    return shape.equals(spell(KernelShape.DEPTH)) ? List.of(1, 6) : List.of(1, 10, 100);
  }

  /** A call on the largest kernels takes seconds, so it is its own warm-up. */
  int iterationsAt(int scale) {
    boolean isKernel =
        Arrays.stream(KernelShape.values()).map(Subject::spell).anyMatch(shape::equals);
    return isKernel && scale == 100 ? 1 : 3;
  }

  static List<Subject> all() {
    List<Subject> all = new ArrayList<>();
    for (MethodShape shape : MethodShape.values()) {
      all.addAll(onMethod(shape));
    }
    for (KernelShape shape : KernelShape.values()) {
      all.addAll(onKernel(shape));
    }
    return all;
  }

  private static List<Subject> onMethod(MethodShape shape) {
    Input<Integer> size = new Input<>(spell(shape), scale -> scale * shape.usualSize);
    Input<ClassSource> classFile = size.then(units -> BytecodeWriter.classOf(shape, units));
    Input<BrilWriter> bril = size.then(units -> new BrilWriter(shape, units));
    Input<Graph> parsed = classFile.then(Subject::readBytecode);
    Input<Graph> canonical = parsed.then(new Canonicalizer()::run);
    Input<Graph> prepared = parsed.then(graph -> Pipeline.prepare(graph, Options.of()));
    Input<Schedule> schedule = parsed.then(graph -> Pipeline.schedule(graph));
    Input<Lir> lir = schedule.then(Subject::lower);
    Input<Allocation> allocation = lir.then(LinearScan::allocate);

    List<Subject> subjects = new ArrayList<>();
    subjects.add(classFile.into("read-bytecode", Subject::readBytecode));
    subjects.add(bril.then(BrilWriter::text).into("read-bril", Subject::readBril));
    subjects.add(bril.then(BrilWriter::json).into("read-bril-json", Subject::readBril));
    subjects.add(prepared.then(Graph::toString).into("read-graph", GraphText::parse));
    subjects.add(
        lir.then(code -> new SourceText("grown.lir", code.toString()))
            .into("read-lir", text -> Lir.parse(text, MACHINE)));
    subjects.add(
        size.then(units -> LlvmWriter.textOf(shape, units)).into("read-llvm", LlvmReader::read));
    subjects.add(parsed.into("canonicalise", new Canonicalizer()::run));
    if (shape == MethodShape.LONG_BLOCK || shape == MethodShape.SWAPS) {
      subjects.add(
          canonical.into("narrow-cas", graph -> CasNarrowing.run(graph, CasMode.UNFENCED)));
    }
    subjects.add(canonical.into("float-reads", new FloatingReads()::run));
    for (MemoryMode memory : MemoryMode.values()) {
      subjects.add(
          prepared.into(
              "schedule-" + spell(memory),
              graph ->
                  new Scheduler()
                      .schedule(Blocks.of(graph), Strategy.OUT_OF_LOOPS, memory, new KillMaps())));
    }
    subjects.add(schedule.into("lower", Subject::lower));
    subjects.add(lir.into("linear-scan", LinearScan::allocate));
    subjects.add(prepared.into("verify-graph", GraphVerifier::verify));
    subjects.add(schedule.into("check-schedule", ScheduleChecker::check));
    subjects.add(allocation.into("verify-symbolic", SymbolicVerifier::verify));
    subjects.add(allocation.into("verify-intervals", IntervalVerifier::verify));
    return subjects;
  }

  private static List<Subject> onKernel(KernelShape shape) {
    Input<SourceText> text = new Input<>(spell(shape), shape::text);
    Input<Scop> scop = text.then(Subject::onlyScop);
    Input<Scop> forwarded =
        scop.then(model -> ZonePipeline.run(model, ZonePass.OPTREE, NO_BUDGET).after());
    return List.of(
        text.into("read-llvm", LlvmReader::read),
        scop.then(model -> Map.entry(model, Jscop.export(model)))
            .into("read-jscop", export -> Jscop.apply(export.getKey(), export.getValue())),
        text.then(LlvmReader::read).into("detect-scops", Scops::detect),
        scop.into("zones", model -> ZonePipeline.zones(model, NO_BUDGET).known()),
        scop.into("forwarding", model -> ZonePipeline.run(model, ZonePass.OPTREE, NO_BUDGET)),
        forwarded.into("delicm", model -> ZonePipeline.run(model, ZonePass.DELICM, NO_BUDGET)),
        forwarded.into("simplify", model -> ZonePipeline.run(model, ZonePass.SIMPLIFY, NO_BUDGET)),
        scop.into("replay", ScopVerifier::verify));
  }

  private static Graph readBytecode(ClassSource classFile) {
    JavaProgram program = JavaProgram.of(classFile);
    return program.graph(program.methods().get(0)).orElseThrow();
  }

  private static Graph readBril(SourceText text) {
    return BrilProgram.parse(text).graph("run");
  }

  private static Lir lower(Schedule schedule) {
    return Lowering.lower(schedule, MACHINE);
  }

  private static Scop onlyScop(SourceText text) {
    List<Scop> scops = Scops.detect(LlvmReader.read(text)).scops();
    if (scops.size() != 1) {
      throw new IllegalStateException("the kernel has " + scops.size() + " SCoPs, and not one");
    }
    return scops.get(0);
  }

  private static String spell(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
