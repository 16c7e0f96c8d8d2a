package passbook.cli;

import passbook.experiment.Options;
import passbook.experiment.Programs;
import passbook.experiment.Variant;
import passbook.graph.Program;
import passbook.opt.CasMode;
import passbook.opt.Feature;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file, and the choices about scheduling it, that several commands share. */
final class CompileFlags {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description =
          "A .java, .class, .jar, .graph, .bril or Bril .json file, - for Bril on standard input, or a part of the JDK such as jrt:/java.base/java/util/Arrays.class.")
  private String file = "";

  @Option(
      names = "--strategy",
      paramLabel = "S",
      description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private Strategy strategy = Options.DEFAULT.strategy();

  @Option(
      names = "--memory",
      paramLabel = "M",
      description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private MemoryMode memory = Options.DEFAULT.memory();

  @Option(
      names = "--cas",
      paramLabel = "C",
      description =
          "How far a compare-and-swap is narrowed: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private CasMode cas = CasMode.NARROW;

  @Option(names = "--inline", description = "Inline small methods.")
  private boolean inline;

  @Option(names = "--peel", description = "Peel the first turn off loops that repeat a check.")
  private boolean peel;

  @Option(names = "--frame-states", description = "Have each side effect use the live locals.")
  private boolean frameStates;

  @Option(
      names = "--forward-stores",
      description = "Give a read the value that was stored, and remove dead stores.")
  private boolean forwardStores;

  String file() {
    return file;
  }

  Program program() {
    return Programs.read(file);
  }

  Options options() {
    Variant choices = Variant.DEFAULT.with(strategy, memory, cas);
    choices = inline ? choices.with(Feature.INLINE) : choices;
    choices = peel ? choices.with(Feature.PEEL) : choices;
    choices = forwardStores ? choices.with(Feature.FORWARD_STORES) : choices;
    return Options.of(frameStates ? choices.with(Feature.FRAME_STATES) : choices);
  }
}
