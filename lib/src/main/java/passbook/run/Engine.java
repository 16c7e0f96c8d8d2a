package passbook.run;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;
import passbook.graph.Opcode;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Takes the steps of one run, on the caller's thread. Frames are on the heap, so the depth of the
 * program's recursion is not that of ours.
 */
final class Engine {
  /** About as deep as the JVM gets with its default stack. */
  private static final int DEEPEST = 25_000;

  /** For functions that no JVM bounds, such as Bril's. */
  private static final int DEEPEST_OUTSIDE_CLASSES = 500_000;

  private static final int STEPS_BETWEEN_POLLS = 1024;

  private final Linker linker;
  private final Methods methods;
  private final long maxSteps;
  private final Traffic traffic;
  private final Monitors monitors = new Monitors();

  /** The frame that is running; null once the run is over. */
  private @Nullable Frame top;

  private long steps;
  private long nextPoll;
  private long reads;
  private @Nullable Object value;
  private @Nullable Throwable thrown;
  private String thrownAt = "";
  private OptionalInt exitStatus = OptionalInt.empty();
  private boolean halted;

  Engine(Linker linker, Methods methods, long maxSteps, Traffic traffic) {
    this.traffic = traffic;
    this.linker = linker;
    this.methods = methods;
    this.maxSteps = maxSteps;
  }

  Outcome run(Method method, List<@Nullable Object> arguments) {
    try {
      Code code = methods.code(method);
      Frame frame = new Frame(code, null, 0);
      for (int index = 0; index < arguments.size(); index++) {
        frame.set(code.parameterSlots[index], code.parameterKinds[index], arguments.get(index));
      }
      begin(frame);
    } catch (ClassNotFoundException | Error initializerFailed) {
      thrown = initializerFailed;
    }
    runHolding(0);
    if (thrown == null && method.name().equals("main")) {
      thrown = linker.heap().leak();
    }
    Interruption.poll();
    return new Outcome(
        method,
        value,
        thrown,
        thrownAt,
        exitStatus,
        halted,
        reads,
        steps,
        traffic.spills,
        traffic.reloads,
        traffic.moves,
        methods.profiles());
  }

  /** Java can hold a monitor only inside a block, so there is one call of this for each. */
  private void runHolding(int count) {
    List<Object> held = monitors.held();
    while (top != null && held.size() >= count) {
      if (held.size() > count) {
        synchronized (held.get(count)) {
          runHolding(count + 1);
        }
      } else {
        runFrame(top);
      }
    }
  }

  /** Takes steps until the frame or the monitors may have changed. */
  private void runFrame(Frame frame) {
    try {
      Step[] code = frame.code.steps;
      boolean carriesOn = true;
      while (carriesOn) {
        Step step = code[frame.next++];
        step.timesTaken++;
        steps += step.cost;
        if (steps > nextPoll) {
          poll(frame);
        }
        TagCheck tagCheck = step.tagCheck;
        if (tagCheck != null) {
          tagCheck.before(frame.tags);
        }
        carriesOn = take(step, frame);
        if (tagCheck != null) {
          tagCheck.after(frame.tags);
        }
      }
    } catch (PassbookException ours) {
      throw ours;
    } catch (InterruptedException wokenUp) {
      // A library call that an interrupt woke has cleared the flag.
      if (frame.current().code == Opcode.CALL) {
        Thread.currentThread().interrupt();
        throw new Interruption();
      }
      unwind(frame, wokenUp);
    } catch (Throwable exception) {
      unwind(frame, exception);
    }
  }

  private boolean take(Step step, Frame frame) throws Throwable {
    Action action = step.action;
    if (action != null) {
      if (step.code == Opcode.READ || step.code == Opcode.LOAD) {
        reads++;
      }
      action.run(frame);
      return true;
    }
    switch (step.code) {
      case CALL -> call(step, frame);
      case RETURN -> leave(step, frame);
      case MONITOR_ENTER -> monitors.enter(frame.object(step.inputs[0]));
      case MONITOR_EXIT -> monitors.exit(frame.object(step.inputs[0]));
      default -> {
        step.action = Operations.link(linker, frame.code, step);
        return take(step, frame);
      }
    }
    return false;
  }

  private void poll(Frame frame) {
    Interruption.poll();
    if (steps > maxSteps) {
      throw new StepLimitException(maxSteps, place(frame));
    }
    nextPoll = Math.min(maxSteps, steps + STEPS_BETWEEN_POLLS);
  }

  private void call(Step step, Frame frame) throws Throwable {
    CallSite site = step.site;
    if (site == null) {
      site = new CallSite(linker, methods, frame.code, step);
      step.site = site;
    }
    Code target = site.target(frame);
    if (target != null) {
      if (frame.depth >= (target.owner == null ? DEEPEST_OUTSIDE_CLASSES : DEEPEST)) {
        throw new StackOverflowError();
      }
      Frame callee = new Frame(target, frame, monitors.entries());
      for (int index = 0; index < step.inputs.length; index++) {
        callee.copy(
            target.parameterKinds[index], target.parameterSlots[index], frame, step.inputs[index]);
      }
      begin(callee);
    } else if (site.isExit()) {
      exitStatus = OptionalInt.of((int) frame.numbers[step.inputs[step.inputs.length - 1]]);
      halted = step.op.callee().name().equals("halt");
      top = null;
    } else {
      site.callOnJvm(frame);
      Interruption.poll();
    }
  }

  private void begin(Frame frame) {
    Code code = frame.code;
    if (code.isSynchronized) {
      monitors.enter(
          code.method.isStatic()
              ? Objects.requireNonNull(code.owner)
              : frame.object(code.parameterSlots[0]));
    }
    top = frame;
  }

  private void leave(Step step, Frame frame) {
    monitors.exitDownTo(frame.monitors);
    Frame caller = frame.caller;
    top = caller;
    if (step.inputs.length == 0) {
      return;
    }
    if (caller == null) {
      value = frame.get(step.inputs[0], frame.code.method.resultType().charAt(0));
    } else {
      Step call = caller.current();
      caller.copy(call.op.kind(), call.result, frame, step.inputs[0]);
    }
  }

  private void unwind(Frame thrower, Throwable exception) {
    Interruption.poll();
    for (Frame frame = thrower; frame != null; frame = frame.caller) {
      Step step = frame.current();
      if (step.handler != Step.NONE) {
        frame.objects[step.exceptionSlot] = exception;
        frame.next = step.handler;
        top = frame;
        return;
      }
      monitors.exitDownTo(frame.monitors);
    }
    thrown = exception;
    thrownAt = place(thrower);
    top = null;
  }

  private static String place(Frame frame) {
    int line = frame.current().line;
    return frame.code.method + (line > 0 ? ", line " + line : "");
  }
}
