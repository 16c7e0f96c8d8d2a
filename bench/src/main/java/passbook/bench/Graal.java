package passbook.bench;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import jdk.graal.compiler.api.runtime.GraalJVMCICompiler;
import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.GraalCompiler;
import jdk.graal.compiler.core.phases.HighTier;
import jdk.graal.compiler.core.target.Backend;
import jdk.graal.compiler.debug.CompilationListener;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.java.BytecodeParserOptions;
import jdk.graal.compiler.java.GraphBuilderPhase;
import jdk.graal.compiler.lir.LIR;
import jdk.graal.compiler.lir.asm.CompilationResultBuilderFactory;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.graal.compiler.lir.phases.LIRSuites;
import jdk.graal.compiler.lir.phases.PreAllocationOptimizationPhase;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.BasePhase;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.PhaseSuite;
import jdk.graal.compiler.phases.common.CanonicalizerPhase;
import jdk.graal.compiler.phases.common.FloatingReadPhase;
import jdk.graal.compiler.phases.common.HighTierLoweringPhase;
import jdk.graal.compiler.phases.common.RemoveValueProxyPhase;
import jdk.graal.compiler.phases.schedule.SchedulePhase;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.graal.compiler.phases.tiers.Suites;
import jdk.graal.compiler.runtime.RuntimeProvider;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.meta.TriState;
import jdk.vm.ci.runtime.JVMCI;
import passbook.graph.Method;

/** The Graal compiler as a library, in its economy configuration and without inlining. */
final class Graal {
  /** With none, Graal compiles every branch and handler, as we do. */
  private static final OptimisticOptimizations OPTIMISM = OptimisticOptimizations.NONE;

  private final Backend backend;
  private final OptionValues options;
  private final PhaseSuite<HighTierContext> parser;
  private final HighTierContext context;
  private final Suites suites;
  private final LIRSuites lirSuites;
  private final SchedulePhase scheduler =
      new SchedulePhase(SchedulePhase.SchedulingStrategy.LATEST_OUT_OF_LOOPS);

  Graal() {
    var runtime = ((GraalJVMCICompiler) JVMCI.getRuntime().getCompiler()).getGraalRuntime();
    backend = runtime.getCapability(RuntimeProvider.class).getHostBackend();
    options =
        new OptionValues(
            runtime.getCapability(OptionValues.class),
            HighTier.Options.Inline,
            false,
            BytecodeParserOptions.InlineDuringParsing,
            false);
    parser = resolvingEagerly(backend.getSuites().getDefaultGraphBuilderSuite());
    context = new HighTierContext(backend.getProviders(), parser, OPTIMISM);
    suites = backend.getSuites().getDefaultSuites(options, backend.getTarget().arch);
    lirSuites = backend.getSuites().getDefaultLIRSuites(options);
  }

  ResolvedJavaMethod find(Method method) {
    ResolvedJavaType type;
    try {
      type =
          backend.getMetaAccess().lookupJavaType(Class.forName(method.owner().replace('/', '.')));
    } catch (ClassNotFoundException missing) {
      throw new IllegalStateException(missing);
    }
    return Stream.of(
            type.getDeclaredMethods(),
            type.getDeclaredConstructors(),
            new ResolvedJavaMethod[] {type.getClassInitializer()})
        .flatMap(Arrays::stream)
        .filter(each -> each != null && each.getName().equals(method.name()))
        .filter(each -> each.getSignature().toMethodDescriptor().equals(method.descriptor()))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Graal does not see " + method));
  }

  /** A method's graph at the stage at which our scheduler gets it. */
  StructuredGraph withFloatingReads(ResolvedJavaMethod method) {
    StructuredGraph graph = emptyGraph(method, new DebugContext.Builder(options).build());
    CanonicalizerPhase canonicalizer = CanonicalizerPhase.create();
    parser.apply(graph, context);
    canonicalizer.apply(graph, context);
    new HighTierLoweringPhase(canonicalizer).apply(graph, context);
    new FloatingReadPhase(canonicalizer).apply(graph, context);
    new RemoveValueProxyPhase(canonicalizer).apply(graph, context);
    return graph;
  }

  StructuredGraph.ScheduleResult schedule(StructuredGraph graph) {
    graph.clearLastSchedule(); // Graal would hand back what it made in the last round.
    graph.clearLastCFG();
    scheduler.apply(graph, context);
    return graph.getLastSchedule();
  }

  CompilationResult compile(ResolvedJavaMethod method) {
    return compile(method, new DebugContext.Builder(options), lirSuites);
  }

  /** The nanoseconds that one compilation spends in its {@code LinearScan} phase. */
  double timeLinearScan(ResolvedJavaMethod method) {
    LongAdder nanos = new LongAdder();
    CompilationListener timer =
        new CompilationListener() {
          @Override
          public DebugContext.CompilerPhaseScope enterPhase(CharSequence name, int nesting) {
            boolean wanted = "LinearScan".contentEquals(name);
            long start = System.nanoTime();
            return () -> nanos.add(wanted ? System.nanoTime() - start : 0);
          }

          @Override
          public void notifyInlining(
              ResolvedJavaMethod caller,
              ResolvedJavaMethod callee,
              boolean done,
              CharSequence why,
              int bci) {}
        };
    compile(method, new DebugContext.Builder(options).compilationListener(timer), lirSuites);
    if (nanos.sum() == 0) {
      throw new IllegalStateException("Graal ran no phase named LinearScan");
    }
    return nanos.doubleValue();
  }

  /** The number of instructions that Graal's allocator gets. */
  long countInstructions(ResolvedJavaMethod method) {
    LongAdder count = new LongAdder();
    LIRSuites counting = lirSuites.copy();
    counting.getPreAllocationOptimizationStage().appendPhase(new InstructionCounter(count));
    compile(method, new DebugContext.Builder(options), counting);
    return count.sum();
  }

  private CompilationResult compile(
      ResolvedJavaMethod method, DebugContext.Builder debug, LIRSuites lir) {
    StructuredGraph graph = emptyGraph(method, debug.build());
    return GraalCompiler.compile(
        new GraalCompiler.Request<>(
            graph,
            method,
            backend.getProviders(),
            backend,
            parser,
            OPTIMISM,
            DefaultProfilingInfo.get(TriState.FALSE),
            suites,
            lir,
            new CompilationResult(graph.compilationId()),
            CompilationResultBuilderFactory.Default,
            false));
  }

  private StructuredGraph emptyGraph(ResolvedJavaMethod method, DebugContext debug) {
    return new StructuredGraph.Builder(options, debug)
        .method(method)
        .compilationId(backend.getCompilationIdentifier(method))
        .speculationLog(method.getSpeculationLog())
        .build();
  }

  /** Otherwise code that names a class that is not loaded yet would become a deoptimisation. */
  private static PhaseSuite<HighTierContext> resolvingEagerly(PhaseSuite<HighTierContext> lazy) {
    PhaseSuite<HighTierContext> suite = lazy.copy();
    var place = suite.findPhase(GraphBuilderPhase.class);
    BasePhase<? super HighTierContext> phase = place.previous();
    GraphBuilderPhase builder = (GraphBuilderPhase) phase;
    place.set(builder.copyWithConfig(builder.getGraphBuilderConfig().withEagerResolving(true)));
    return suite;
  }

  private static final class InstructionCounter extends PreAllocationOptimizationPhase {
    private final LongAdder count;

    InstructionCounter(LongAdder count) {
      this.count = count;
    }

    @Override
    protected void run(
        TargetDescription target,
        LIRGenerationResult result,
        PreAllocationOptimizationContext unused) {
      LIR lir = result.getLIR();
      for (int block : lir.linearScanOrder()) {
        count.add(lir.getLIRforBlock(lir.getBlockById(block)).size());
      }
    }
  }
}
