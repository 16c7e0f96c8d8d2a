package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.cfg.Ints;
import passbook.experiment.Differential.CompiledSpecimen;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.rewrite.RegionCopier;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.MemoryMode;

/**
 * Random programs give the JVM's results. {@code -Dpassbook.seeds=N} tries more of them. {@code
 * -Dpassbook.peel=true} and {@code -Dpassbook.forward=true} turn that pass on for them all.
 */
class DifferentialTest {
  private static final int SEEDS = Integer.getInteger("passbook.seeds", 300);
  private static final int GOTO_SEEDS = Math.max(40, SEEDS / 10);
  private static final int BATCH = 100;

  private final Differential differential = new Differential();

  @Test
  void structuredPrograms() throws ClassNotFoundException {
    for (int first = 0; first < SEEDS; first += BATCH) {
      List<RandomProgram> programs =
          LongStream.range(first, Math.min(SEEDS, first + BATCH))
              .mapToObj(RandomPrograms::generate)
              .toList();
      JavaProgram compiled = RandomPrograms.compile(programs);
      for (RandomProgram program : programs) {
        try {
          compare(program.className(), compiled, optionsFor(program.seed()));
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError("seed " + program.seed() + "\n" + program, e);
        }
      }
    }
    report("Structured programs");
    assertThat(differential.counts(MemoryMode.KILL_MAPS).wrong).isPositive();
  }

  @Test
  void programsOfStores() throws ClassNotFoundException {
    int fewerReads = 0;
    int fewerWrites = 0;
    List<String> sources =
        IntStream.range(0, SEEDS / 5)
            .mapToObj(seed -> RandomStores.source("Stores" + seed, seed))
            .toList();
    JavaProgram compiled = RandomPrograms.compile(String.join("", sources));
    for (int seed = 0; seed < sources.size(); seed++) {
      Graph graph = compiled.graph("Stores" + seed + ".run");
      Graph plain = Pipeline.prepare(graph, Options.DEFAULT);
      Graph forwarded = Pipeline.prepare(graph, Options.of(Feature.FORWARD_STORES));
      fewerReads += forwarded.nodes(Opcode.READ).size() < plain.nodes(Opcode.READ).size() ? 1 : 0;
      fewerWrites +=
          forwarded.nodes(Opcode.WRITE).size() < plain.nodes(Opcode.WRITE).size() ? 1 : 0;
      try {
        Option other = seed % 2 == 0 ? Feature.INLINE : Feature.PEEL;
        compare("Stores" + seed, compiled, Options.of(Feature.FORWARD_STORES, other));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(sources.get(seed), e);
      }
    }
    report(
        "Programs of stores, "
            + fewerReads
            + " with fewer reads and "
            + fewerWrites
            + " with fewer writes");
    assertThat(Math.min(fewerReads, fewerWrites)).isGreaterThan(sources.size() / 3);
  }

  private void compare(String className, JavaProgram compiled, Options options)
      throws ClassNotFoundException {
    Class<?> cell = compiled.running().load("Cell");
    differential.compare(
        new CompiledSpecimen(
            compiled.graph(className + ".run"),
            compiled.running().load(className),
            set -> (Object[]) call(cell, "arguments", set),
            arguments -> (String) call(cell, "heap", arguments)),
        options);
  }

  private static Options optionsFor(long seed) {
    List<Option> features = new ArrayList<>();
    if (seed % 3 == 0) {
      features.add(Feature.INLINE);
    }
    if (seed % 4 < 2 || Boolean.getBoolean("passbook.forward")) {
      features.add(Feature.FORWARD_STORES);
    }
    if (seed % 5 == 0) {
      features.add(Feature.FRAME_STATES);
    }
    if (seed % 2 == 1 || Boolean.getBoolean("passbook.peel")) {
      features.add(Feature.PEEL);
    }
    if (seed % 7 < 2) {
      UnaryOperator<Graph> copy = graph -> copyAnyRegion(graph, new Random(seed));
      features.add(
          seed % 7 == 0
              ? Variant.DEFAULT.withPass(copy)
              : Variant.DEFAULT.withPassAfter("float reads", copy));
    }
    return Options.of(features.toArray(Option[]::new));
  }

  /** Copies a merge and the first blocks that only it leads to, for one of its predecessors. */
  private static Graph copyAnyRegion(Graph graph, Random random) {
    Blocks blocks = graph.blocks();
    int[] merges =
        IntStream.range(0, blocks.size())
            .filter(block -> blocks.flow().predecessors(block).size() > 1)
            .toArray();
    if (merges.length == 0) {
      return graph;
    }
    int head = merges[random.nextInt(merges.length)];
    List<Integer> region = new ArrayList<>(List.of(head));
    for (int block = head + 1; block < blocks.size() && random.nextInt(12) > 0; block++) {
      if (blocks.flow().predecessors(block).stream().allMatch(region::contains)) {
        region.add(block);
      }
    }
    Ints edges = blocks.flow().predecessors(head);
    return new RegionCopier(graph)
        .copy(
            Ints.of(region.stream().mapToInt(block -> block).toArray()),
            Ints.of(edges.get(random.nextInt(edges.size()))))
        .build();
  }

  private static Object call(Class<?> owner, String name, Object argument) {
    try {
      return Differential.method(owner, name).invoke(null, argument);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void programsOfGotos(@TempDir Path folder) throws IOException, ClassNotFoundException {
    int irreducible = 0;
    for (int seed = 0; seed < GOTO_SEEDS; seed++) {
      Path file = Files.write(folder.resolve("Gotos.class"), RandomGotos.classFile("Gotos", seed));
      JavaProgram program = JavaProgram.read(file.toString());
      try {
        Graph graph = program.graph("run");
        irreducible += isIrreducible(Blocks.of(graph)) ? 1 : 0;
        differential.compare(
            new CompiledSpecimen(
                graph,
                program.running().load("Gotos"),
                RandomGotos::arguments,
                Arrays::deepToString),
            optionsFor(seed));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
    report("Programs of gotos, " + irreducible + " of them irreducible");
    assertThat(irreducible).isGreaterThan(GOTO_SEEDS / 3);
  }

  /** Whether a cycle is left once the edges into a dominator are gone. */
  private static boolean isIrreducible(Blocks blocks) {
    Set<Integer> left = new HashSet<>(IntStream.range(0, blocks.size()).boxed().toList());
    boolean peeled = true;
    while (peeled) {
      peeled =
          left.removeIf(
              block ->
                  blocks.flow().successors(block).stream()
                      .noneMatch(
                          next ->
                              left.contains(next) && !blocks.dominators().dominates(next, block)));
    }
    return !left.isEmpty();
  }

  /** Programs too tame to trip the unsound modes would prove nothing about the sound ones. */
  private void report(String title) {
    System.out.print(title + ": " + differential);
    assertThat(differential.counts(MemoryMode.NONE).wrong).isPositive();
    assertThat(differential.reloads()).isPositive();
    assertThat(differential.shareThatThrew()).isLessThan(0.5);
  }
}
