package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.dflib.jjava.jupyter.channels.JupyterSocket;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.messages.ContentType;
import org.dflib.jjava.jupyter.messages.HMACGenerator;
import org.dflib.jjava.jupyter.messages.Header;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.MessageType;
import org.dflib.jjava.jupyter.messages.reply.InputReply;
import org.dflib.jjava.jupyter.messages.request.ExecuteRequest;
import org.dflib.jjava.jupyter.messages.request.InputRequest;
import org.slf4j.helpers.NOPLogger;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import passbook.source.PassbookException;

/**
 * The kernel's five sockets. Every workaround for the protocol library is in this file.
 *
 * <p>The library frames, signs and decodes the messages. Its own receive loops are not used: they
 * sleep 50 ms a message, die of one bad signature, and cannot tell what else is queued.
 *
 * <p>A cell's thread must never call this class, since an interrupt or a stack overflow in the
 * middle of a message would break the socket.
 */
final class Wire implements AutoCloseable {
  private static final int CHECK_MILLIS = 50;
  private static final int LINGER_MILLIS = 500;

  final Channel shell;
  final Channel control;
  private final Channel stdin;
  private final Channel iopub;
  private final Channel heartbeat;
  private final ZMQ.Context context = ZMQ.context(1);
  private final KernelConnectionProperties requested;

  Wire(KernelConnectionProperties connection) {
    requested = connection;
    // The default prints a trace, and if the heap is full that ends the thread that moves messages.
    context.setNotificationExceptionHandler((thread, failure) -> {});
    try {
      HMACGenerator signer = connection.createHMACGenerator();
      shell = open(SocketType.ROUTER, signer, connection.getShellPort());
      control = open(SocketType.ROUTER, signer, connection.getControlPort());
      stdin = open(SocketType.ROUTER, signer, connection.getStdinPort());
      iopub = open(SocketType.PUB, signer, connection.getIopubPort());
      heartbeat = open(SocketType.REP, signer, connection.getHbPort());
    } catch (GeneralSecurityException | ZMQException failure) {
      throw new PassbookException("cannot open the kernel's sockets: " + failure, failure);
    }
  }

  /** Where the sockets are, which differs from what was asked where that was port 0. */
  KernelConnectionProperties bound() {
    return new KernelConnectionProperties(
        requested.getIp(),
        control.port(),
        shell.port(),
        stdin.port(),
        heartbeat.port(),
        iopub.port(),
        requested.getTransport(),
        requested.getSignatureScheme(),
        requested.getKey());
  }

  <T extends ContentType<T>> void publish(Message<?> request, T content) {
    iopub.sendMessage(new Message<>(request, content.getType(), content));
  }

  /** Asks the user for a line. Unlike the library's, this wait can be given up. */
  Optional<String> readLine(Message<?> request, BooleanSupplier stillWanted) {
    while (stdin.receive(0).isPresent()) {
      // A late answer to a question that was given up must not answer this one.
    }
    stdin.sendMessage(
        new Message<>(request, MessageType.INPUT_REQUEST, new InputRequest("", false)));
    while (stillWanted.getAsBoolean()) {
      if (stdin.receive(CHECK_MILLIS).map(Message::getContent).orElse(null)
          instanceof InputReply reply) {
        return Optional.ofNullable(reply.getValue());
      }
    }
    return Optional.empty();
  }

  /** Answers heartbeats until the wire is closed. */
  void echoHeartbeats() {
    try {
      while (true) {
        heartbeat.send(heartbeat.recv());
      }
    } catch (ZMQException closed) {
      heartbeat.close();
    }
  }

  /** Delivers what is queued. It returns once each channel's reader has closed that channel. */
  @Override
  public void close() {
    stdin.close();
    synchronized (iopub) {
      iopub.close();
    }
    context.close();
  }

  private Channel open(SocketType type, HMACGenerator signer, int port) {
    Channel channel = new Channel(context, type, signer, port);
    // At the default limit, a burst of output loses lines, and even the message that ends the cell.
    channel.setSndHWM(0);
    channel.setLinger(LINGER_MILLIS);
    channel.bind(requested);
    return channel;
  }

  /** One socket. */
  static final class Channel extends JupyterSocket {
    static final int FOR_EVER = -1;

    /** After the delimiter come the signature, two headers, the metadata and the content. */
    private static final int CONTENT_FRAME = 5;

    private final List<String> frames = new ArrayList<>();
    private final int requestedPort;

    private Channel(ZMQ.Context context, SocketType type, HMACGenerator signer, int port) {
      super(context, type, signer, NOPLogger.NOP_LOGGER);
      requestedPort = port;
    }

    @Override
    public void bind(KernelConnectionProperties connection) {
      bind(formatAddress(connection.getTransport(), connection.getIp(), requestedPort));
    }

    /**
     * The next sound message, if one comes in time. Forged and malformed ones are dropped.
     *
     * @throws ZMQException once the wire is closed
     */
    Optional<Message<?>> receive(int millis) {
      while (millis == FOR_EVER || awaitMessage(millis)) {
        try {
          frames.clear();
          return Optional.of(withDefaults(readMessage()));
        } catch (ZMQException closing) {
          throw closing;
        } catch (RuntimeException unsound) {
          logger.debug("dropped a message", unsound);
        }
      }
      return Optional.empty();
    }

    <T extends ContentType<T>> void reply(Message<?> request, T content) {
      sendMessage(new Message<>(request, content.getType(), content));
    }

    /** Several of the library's replies lack the {@code status} that the protocol requires. */
    @SuppressWarnings("unchecked") // The type is only written out as its name.
    void reply(Message<?> request, MessageType<?> type, String status, Map<String, ?> fields) {
      Map<String, Object> content = new HashMap<>(fields);
      content.put("status", status);
      sendMessage(new Message<>(request, (MessageType<Object>) type, content));
    }

    /** Keeps the frames that the library reads. */
    @Override
    public byte[] recv(int flags) {
      byte[] frame = super.recv(flags);
      if (frame != null && getSocketType() == SocketType.ROUTER) {
        frames.add(new String(frame, UTF_8));
      }
      return frame;
    }

    /** The library takes an omitted flag as false. The protocol has two that default to true. */
    private Message<?> withDefaults(Message<?> message) {
      if (!(message.getContent() instanceof ExecuteRequest read)) {
        return message;
      }
      JsonObject sent =
          JsonParser.parseString(frames.get(frames.indexOf("<IDS|MSG>") + CONTENT_FRAME))
              .getAsJsonObject();
      ExecuteRequest meant =
          new ExecuteRequest(
              read.getCode(),
              read.isSilent(),
              read.shouldStoreHistory() || !sent.has("store_history"),
              read.getUserExpr(),
              read.isStdinEnabled(),
              read.shouldStopOnError() || !sent.has("stop_on_error"));
      @SuppressWarnings("unchecked") // The header's type is that of the content.
      Header<ExecuteRequest> header = (Header<ExecuteRequest>) message.getHeader();
      return new Message<>(
          message.getIdentities(),
          header,
          message.getParentHeader(),
          message.getMetadata(),
          meant,
          message.getBlobs());
    }

    private boolean awaitMessage(int millis) {
      try (ZMQ.Poller poller = ctx.poller(1)) {
        poller.register(this, ZMQ.Poller.POLLIN);
        return poller.poll(millis) > 0;
      }
    }

    private int port() {
      String endpoint = getLastEndpoint();
      return Integer.parseInt(endpoint.substring(endpoint.lastIndexOf(':') + 1));
    }
  }
}
