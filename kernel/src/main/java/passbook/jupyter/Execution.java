package passbook.jupyter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.mime.MIMEType;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.publish.PublishError;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteInput;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteResult;
import org.dflib.jjava.jupyter.messages.request.ExecuteRequest;
import org.jspecify.annotations.Nullable;
import passbook.course.Unanswered;
import passbook.jupyter.magic.Magics;
import passbook.jupyter.magic.NextInput;
import passbook.shell.CellException;
import passbook.shell.Shell;
import passbook.shell.syntax.LastExpression;
import passbook.source.SourceText;

/** Carries out execute requests: numbers the cell, runs it, and publishes what came of it. */
final class Execution {
  private final Wire wire;
  private final Output output;
  private final Input input;
  private final Magics magics;
  private final History history;
  private final List<Map<String, Object>> payload = new ArrayList<>();
  private int count;
  private @Nullable Message<?> lastAudible;

  /** What the reply to a request says. */
  record Reply(boolean failed, Map<String, Object> fields) {}

  Execution(Wire wire, Output output, Input input, Magics magics, History history) {
    this.wire = wire;
    this.output = output;
    this.input = input;
    this.magics = magics;
    this.history = history;
  }

  Reply execute(Shell shell, Message<?> message, ExecuteRequest request) {
    boolean audible = !request.isSilent();
    boolean counted = audible && request.shouldStoreHistory();
    count += counted ? 1 : 0;
    String code = Objects.requireNonNullElse(request.getCode(), "");
    if (audible) {
      lastAudible = message;
      wire.publish(message, new PublishExecuteInput(code, count));
    }
    output.begin(audible ? message : null);
    input.attach(request.isStdinEnabled() ? message : null);
    payload.clear();
    Optional<DisplayData> result = Optional.empty();
    try {
      result = evaluate(shell, new SourceText("In[" + (counted ? count : "") + "]", code));
      if (audible) {
        result.ifPresent(data -> wire.publish(message, new PublishExecuteResult(count, data)));
      }
      return succeeded(evaluateAll(shell, request));
    } catch (CellException failure) {
      if (failure.kind().equals(Unanswered.class.getSimpleName())) {
        System.err.println(failure.getMessage());
        output.flush();
        return succeeded(Map.of());
      }
      if (audible) {
        wire.publish(
            message, new PublishError(failure.kind(), failure.getMessage(), trace(failure)));
      }
      Map<String, Object> fields = describe(failure);
      fields.put("execution_count", count);
      return new Reply(true, fields);
    } finally {
      if (!audible) {
        // Threads that earlier cells started must not stay silenced.
        output.begin(lastAudible);
      }
      if (counted) {
        history.add(count, code, result.map(Execution::plainText).orElse(""));
      }
    }
  }

  private Reply succeeded(Map<String, Object> expressions) {
    return new Reply(
        false,
        Map.of(
            "execution_count",
            count,
            "payload",
            List.copyOf(payload),
            "user_expressions",
            expressions));
  }

  private Optional<DisplayData> evaluate(Shell shell, SourceText cell) throws CellException {
    try {
      Optional<Object> value = magics.run(shell, cell).filter(result -> !output.isNewestId(result));
      if (value.orElse(null) instanceof NextInput next) {
        payload.add(next.payload());
      }
      // Drawing may take long, and toString() is the user's code.
      return value.isEmpty()
          ? Optional.empty()
          : Optional.of(
              shell.call(
                  cell,
                  DisplayData.class,
                  () -> Bundle.of(value.get(), () -> LastExpression.of(cell)).data()));
    } catch (RuntimeException | Error failure) {
      // Even javac can run out of stack or memory, and the cell must still get its answer.
      throw shell.explain(failure, cell);
    } finally {
      input.attach(null);
      if (shell.isInterrupted()) {
        output.dropBacklog();
      }
      shell.takeWarnings().forEach(output::note);
      output.flush();
    }
  }

  private Map<String, Object> evaluateAll(Shell shell, ExecuteRequest request) {
    Map<String, Object> answers = new HashMap<>();
    Map<String, String> expressions = Objects.requireNonNullElse(request.getUserExpr(), Map.of());
    expressions.forEach(
        (name, code) -> answers.put(name, answer(shell, new SourceText(name, code))));
    return answers;
  }

  private Map<String, Object> answer(Shell shell, SourceText expression) {
    try {
      String text = evaluate(shell, expression).map(Execution::plainText).orElse("");
      return Map.of("status", "ok", "data", Map.of("text/plain", text), "metadata", Map.of());
    } catch (CellException failure) {
      return describe(failure);
    }
  }

  private static Map<String, Object> describe(CellException failure) {
    return new HashMap<>(
        Map.of(
            "status", "error",
            "ename", failure.kind(),
            "evalue", failure.getMessage(),
            "traceback", trace(failure)));
  }

  private static List<String> trace(CellException failure) {
    return failure.report().lines().toList();
  }

  private static String plainText(DisplayData data) {
    return String.valueOf(data.getData(MIMEType.TEXT_PLAIN));
  }
}
