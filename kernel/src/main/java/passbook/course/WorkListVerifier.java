package passbook.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import passbook.course.alloc.EffectCode;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.source.PassbookException;
import passbook.verify.AllocationSite;
import passbook.verify.registers.WorkList;

/**
 * A verifier of allocations whose meet and transfer function are yours. It finds the state at the
 * start of each block with a work list, and then checks that each read finds its name in its place.
 * It checks no constraint, register class or width.
 */
public final class WorkListVerifier {
  /** Far more visits to a block than states that only lose names need in a lesson's programs. */
  private static final int MAX_VISITS = 1_000;

  private final BinaryOperator<Holdings> meet;
  private final BiConsumer<Holdings, Effect> transfer;

  /**
   * Makes a verifier from its two rules.
   *
   * @param meet gives what is known where two paths join, from what is known on each
   * @param transfer changes a state as an effect changes the machine
   */
  public WorkListVerifier(BinaryOperator<Holdings> meet, BiConsumer<Holdings, Effect> transfer) {
    this.meet = meet;
    this.transfer = transfer;
  }

  /** The reads that do not find their values, in words. None means that the allocation passes. */
  public List<String> complaints(Allocation allocation) {
    return check(allocation, false).complaints;
  }

  /** Each block and edge at the fixed point, with its reads and the state after each effect. */
  public String trace(Allocation allocation) {
    return check(allocation, true).trace.toString();
  }

  private Check check(Allocation allocation, boolean tracing) {
    Lir lir = allocation.lir();
    EffectCode code = new EffectCode(allocation);
    Check check = new Check(allocation, tracing);
    fixedPoint(lir, code)
        .forEach(
            (block, entry) -> {
              check.start(Blocks.name(block), entry);
              code.block(block, check);
              Holdings exit = check.state;
              for (Edge edge : lir.edgesFrom(block)) {
                check.start("edge " + edge, exit);
                code.edge(edge, check);
              }
            });
    return check;
  }

  private Map<Integer, Holdings> fixedPoint(Lir lir, EffectCode code) {
    Map<Integer, Holdings> entries = new TreeMap<>(Map.of(0, new Holdings()));
    WorkList workList = WorkList.firstInFirstOut();
    workList.add(0);
    int[] visits = new int[lir.blockCount()];
    while (!workList.isEmpty()) {
      int block = workList.take();
      if (++visits[block] > MAX_VISITS) {
        throw new PassbookException(
            "the state of " + Blocks.name(block) + " never settles; a meet may only remove names");
      }
      Holdings exit = run(Objects.requireNonNull(entries.get(block)), on -> code.block(block, on));
      for (Edge edge : lir.edgesFrom(block)) {
        Holdings arriving = run(exit, on -> code.edge(edge, on));
        Holdings known = entries.get(edge.to());
        Holdings met = known == null ? arriving : meet.apply(known.copy(), arriving);
        if (met == null) {
          throw new PassbookException("the meet returned null, and not a state");
        } else if (!met.equals(known)) {
          entries.put(edge.to(), met.copy());
          workList.add(edge.to());
        }
      }
    }
    return entries;
  }

  private Holdings run(Holdings before, Consumer<EffectCode.Listener> code) {
    Holdings state = before.copy();
    code.accept(
        new EffectCode.Listener() {
          @Override
          public void effect(Effect effect) {
            transfer.accept(state, effect);
          }

          @Override
          public void read(AllocationSite site, String place, String name) {
            // Reads wait for the fixed point: until then a state may claim too much.
          }
        });
    return state;
  }

  /** The last pass over the code, which checks the reads. */
  private final class Check implements EffectCode.Listener {
    private final Allocation allocation;
    private final boolean tracing;
    private final List<String> complaints = new ArrayList<>();
    private final StringBuilder trace = new StringBuilder();
    private Holdings state = new Holdings();

    Check(Allocation allocation, boolean tracing) {
      this.allocation = allocation;
      this.tracing = tracing;
    }

    void start(String heading, Holdings entry) {
      state = entry.copy();
      log(heading + ":", state);
    }

    @Override
    public void effect(Effect effect) {
      transfer.accept(state, effect);
      log("  " + effect, state);
    }

    @Override
    public void read(AllocationSite site, String place, String name) {
      Set<String> found = state.get(place);
      log("  read " + name + " in " + place, found.contains(name) ? "found" : "MISSING");
      if (!found.contains(name)) {
        complaints.add(
            site.describe(allocation) + ": expected " + name + " in " + place + ", found " + found);
      }
    }

    private void log(String event, Object result) {
      if (tracing) {
        trace.append(String.format(Locale.ROOT, "%-38s %s\n", event, result));
      }
    }
  }
}
