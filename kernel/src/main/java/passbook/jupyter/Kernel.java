package passbook.jupyter;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.MessageType;
import org.dflib.jjava.jupyter.messages.RequestType;
import org.dflib.jjava.jupyter.messages.comm.CommCloseCommand;
import org.dflib.jjava.jupyter.messages.comm.CommOpenCommand;
import org.dflib.jjava.jupyter.messages.publish.PublishStatus;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
import org.dflib.jjava.jupyter.messages.request.CommInfoRequest;
import org.dflib.jjava.jupyter.messages.request.CompleteRequest;
import org.dflib.jjava.jupyter.messages.request.ExecuteRequest;
import org.dflib.jjava.jupyter.messages.request.HistoryRequest;
import org.dflib.jjava.jupyter.messages.request.InspectRequest;
import org.dflib.jjava.jupyter.messages.request.InterruptRequest;
import org.dflib.jjava.jupyter.messages.request.IsCompleteRequest;
import org.dflib.jjava.jupyter.messages.request.KernelInfoRequest;
import org.dflib.jjava.jupyter.messages.request.ShutdownRequest;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQException;
import passbook.jupyter.Wire.Channel;
import passbook.jupyter.magic.Magics;
import passbook.shell.Shell;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.SourceText;
import passbook.view.Displays;

/**
 * Answers Jupyter's requests. One thread serves the shell channel, and another the control channel,
 * so that an interrupt is heard while a cell runs. While it is open it owns the standard streams.
 */
@Internal
public final class Kernel implements AutoCloseable {
  /** How long "Run all" is given to send the cells that follow one that failed. */
  private static final int QUIET_MILLIS = 50;

  private static final int WARM_UP_DELAY_SECONDS = 2;

  private final PrintStream processOut = System.out;
  private final PrintStream processErr = System.err;
  private final InputStream processIn = System.in;
  private final Thread.@Nullable UncaughtExceptionHandler processHandler =
      Thread.getDefaultUncaughtExceptionHandler();
  private final CompletableFuture<Shell> shell = new CompletableFuture<>();
  private final CompletableFuture<@Nullable Void> shutdown = new CompletableFuture<>();
  private final ExecutorService threads = Executors.newCachedThreadPool(Kernel::daemon);
  private final History history = new History();
  private final Magics magics;
  private final String version;
  private final Wire wire;
  private final Execution execution;

  Kernel(KernelConnectionProperties connection, Magics magics, String version) {
    this.magics = magics;
    this.version = version;
    // JShell takes longest to start, so it starts first, and the sockets open meanwhile.
    CompletableFuture<Output> connected = new CompletableFuture<>();
    shell.completeAsync(() -> new Shell(new KernelSession(shell, connected), Imports.ALL), threads);
    wire = new Wire(connection);
    Output output = new Output(wire);
    connected.complete(output);
    Input input = new Input(wire, output, Executors.newSingleThreadExecutor(Kernel::daemon));
    execution = new Execution(wire, output, input, magics, history);
    System.setOut(output.stream(StreamType.OUT));
    System.setErr(output.stream(StreamType.ERR));
    System.setIn(input);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> shell.join().reportUncaught(thread, failure));
    threads.execute(output::pump);
    threads.execute(wire::echoHeartbeats);
    threads.execute(() -> serve(wire.shell));
    threads.execute(() -> serve(wire.control));
  }

  /** Serves the Jupyter that wrote a connection file, until it says to stop or is gone. */
  public static void run(Path connectionFile, String version) {
    Kernel kernel = new Kernel(readConnection(connectionFile), Magics.standard(), version);
    kernel.threads.execute(kernel::warmUpLater);
    CompletableFuture<ProcessHandle> jupyterGone =
        Optional.ofNullable(System.getenv("JPY_PARENT_PID"))
            .flatMap(Kernel::jupyter)
            .map(ProcessHandle::onExit)
            .orElseGet(CompletableFuture::new);
    CompletableFuture.anyOf(kernel.shutdown, jupyterGone).join();
    kernel.close();
  }

  /** A wrapper may stand between Jupyter and us. In a container its number may mean nothing. */
  private static Optional<ProcessHandle> jupyter(String pid) {
    return Optional.of(pid)
        .filter(digits -> digits.matches("\\d{1,18}"))
        .flatMap(digits -> ProcessHandle.of(Long.parseLong(digits)))
        .or(() -> ProcessHandle.current().parent());
  }

  /** Fonts and layout load while the user types, but not while the first cell may be waiting. */
  private void warmUpLater() {
    shell.join();
    CompletableFuture.delayedExecutor(WARM_UP_DELAY_SECONDS, TimeUnit.SECONDS, threads)
        .execute(Displays::warmUp);
  }

  KernelConnectionProperties connection() {
    return wire.bound();
  }

  @Override
  public void close() {
    shell.thenAccept(Shell::interrupt).join();
    System.setOut(processOut);
    System.setErr(processErr);
    System.setIn(processIn);
    Thread.setDefaultUncaughtExceptionHandler(processHandler);
    wire.close();
    threads.shutdownNow();
    shell.join().close();
  }

  private void serve(Channel channel) {
    try (channel) {
      while (true) {
        try {
          channel.receive(Channel.FOR_EVER).ifPresent(request -> handle(channel, request, false));
        } catch (OutOfMemoryError full) {
          // A cell has filled the heap and is about to fail; later requests still need this thread.
        }
      }
    } catch (ZMQException closed) {
      shutdown.complete(null);
    }
  }

  /** Answers a request; with {@code abort}, a request to execute is answered without running. */
  private void handle(Channel channel, Message<?> request, boolean abort) {
    List<Message<?>> doomed = List.of();
    wire.publish(request, PublishStatus.BUSY);
    try {
      if (!(request.getContent() instanceof ExecuteRequest execute)) {
        answer(channel, request);
      } else if (abort) {
        channel.reply(request, MessageType.EXECUTE_REPLY, "aborted", Map.of());
      } else {
        doomed = execute(channel, request, execute);
      }
    } catch (ZMQException closed) {
      throw closed;
    } catch (RuntimeException | Error failure) {
      refuse(channel, request, failure);
    }
    wire.publish(request, PublishStatus.IDLE);
    if (request.getContent() instanceof ShutdownRequest) {
      shutdown.complete(null);
    }
    doomed.forEach(queued -> handle(channel, queued, true));
  }

  /**
   * Runs a cell. If that fails, returns the requests that were sent before its failure was known.
   */
  private List<Message<?>> execute(Channel channel, Message<?> request, ExecuteRequest execute) {
    Shell running = shell.join();
    running.resume();
    Execution.Reply reply = execution.execute(running, request, execute);
    List<Message<?>> queued = new ArrayList<>();
    if (reply.failed() && execute.shouldStopOnError() && !execute.isSilent()) {
      Stream.generate(() -> channel.receive(QUIET_MILLIS))
          .takeWhile(Optional::isPresent)
          .forEach(next -> queued.add(next.orElseThrow()));
    }
    channel.reply(
        request, MessageType.EXECUTE_REPLY, reply.failed() ? "error" : "ok", reply.fields());
    return queued;
  }

  private void answer(Channel channel, Message<?> request) {
    Object content = request.getContent();
    if (content instanceof KernelInfoRequest) {
      channel.reply(request, MessageType.KERNEL_INFO_REPLY, "ok", Questions.kernelInfo(version));
    } else if (content instanceof CompleteRequest complete) {
      channel.reply(request, Questions.complete(shell.join().assistant(), magics, complete));
    } else if (content instanceof InspectRequest inspect) {
      channel.reply(request, Questions.inspect(shell.join().assistant(), magics, inspect));
    } else if (content instanceof IsCompleteRequest typed) {
      channel.reply(request, Questions.isComplete(shell.join().assistant(), typed.getCode()));
    } else if (content instanceof HistoryRequest past) {
      channel.reply(
          request, MessageType.HISTORY_REPLY, "ok", Map.of("history", history.answer(past)));
    } else if (content instanceof CommInfoRequest) {
      channel.reply(request, MessageType.COMM_INFO_REPLY, "ok", Map.of("comms", Map.of()));
    } else if (content instanceof CommOpenCommand comm) {
      wire.publish(request, new CommCloseCommand(comm.getCommID(), new JsonObject()));
    } else if (content instanceof InterruptRequest) {
      shell.join().interrupt();
      channel.reply(request, MessageType.INTERRUPT_REPLY, "ok", Map.of());
    } else if (content instanceof ShutdownRequest stop) {
      channel.reply(request, MessageType.SHUTDOWN_REPLY, "ok", Map.of("restart", stop.isRestart()));
    }
  }

  /** A request whose handling failed still gets a reply, or the notebook would wait for ever. */
  private static void refuse(Channel channel, Message<?> request, Throwable failure) {
    if (request.getContent() instanceof RequestType<?> type) {
      String cause = failure.toString();
      List<String> trace =
          Stream.of(failure.getStackTrace()).map(frame -> "  at " + frame).toList();
      channel.reply(
          request,
          type.getReplyType(),
          "error",
          Map.of("ename", "KernelError", "evalue", cause, "traceback", trace));
    }
  }

  private static KernelConnectionProperties readConnection(Path file) {
    try {
      KernelConnectionProperties connection =
          KernelConnectionProperties.parse(SourceText.read(file).text());
      if (connection != null && connection.getIp() != null && connection.getTransport() != null) {
        // JeroMQ only imitates ipc, over tcp, so Jupyter would wait for ever.
        if (!connection.getTransport().equals("tcp")) {
          throw new InputException(
              file.toString(),
              "asks for the "
                  + connection.getTransport()
                  + " transport, and Passbook has only tcp; start Jupyter with --KernelManager.transport=tcp");
        }
        return connection;
      }
    } catch (JsonParseException malformed) {
      throw new InputException(file.toString(), "is not valid JSON");
    }
    throw new InputException(file.toString(), "is not a Jupyter connection file");
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "kernel");
    thread.setDaemon(true);
    return thread;
  }
}
