package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.messages.HMACGenerator;
import org.dflib.jjava.jupyter.messages.Header;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import passbook.source.PassbookException;

/** Just enough of Jupyter's side of the protocol to drive a kernel through a rehearsal. */
final class Client implements AutoCloseable {
  private static final String DELIMITER = "<IDS|MSG>";
  private static final int PATIENCE_MILLIS = 60_000;
  private static final int SUBSCRIBE_MILLIS = 100;

  final ZMQ.Socket shell;
  final ZMQ.Socket control;
  final ZMQ.Socket stdin;
  final ZMQ.Socket iopub;
  private final ZContext context = new ZContext();
  private final String session = UUID.randomUUID().toString();
  private final HMACGenerator signer;

  /** A message from the kernel, and the id of the request that it answers. */
  record Answer(String type, String request, JsonObject content) {}

  Client(KernelConnectionProperties kernel) throws GeneralSecurityException {
    signer = kernel.createHMACGenerator();
    shell = connect(SocketType.DEALER, kernel, kernel.getShellPort());
    control = connect(SocketType.DEALER, kernel, kernel.getControlPort());
    stdin = connect(SocketType.DEALER, kernel, kernel.getStdinPort());
    iopub = connect(SocketType.SUB, kernel, kernel.getIopubPort());
    iopub.subscribe("");
    // What is published before the subscription reaches the kernel is lost.
    try (ZMQ.Poller poller = context.createPoller(1)) {
      poller.register(iopub, ZMQ.Poller.POLLIN);
      do {
        ask("kernel_info_request", Map.of());
      } while (poller.poll(SUBSCRIBE_MILLIS) == 0);
    }
  }

  /** Free ports on loopback, with a fresh key. */
  static KernelConnectionProperties loopback() {
    String key = UUID.randomUUID().toString();
    return new KernelConnectionProperties("127.0.0.1", 0, 0, 0, 0, 0, "tcp", "hmac-sha256", key);
  }

  /** Runs a cell, and returns what it published. */
  List<Answer> run(String code) {
    String request = send(shell, "execute_request", Map.of("code", code, "store_history", true));
    receive(shell);
    return published(request);
  }

  /** Sends a request on the shell channel, and returns the content of its reply. */
  JsonObject ask(String type, Map<String, ?> content) {
    send(shell, type, content);
    return receive(shell).content();
  }

  /** Sends a message, and returns its id. */
  String send(ZMQ.Socket socket, String type, Map<String, ?> content) {
    String id = UUID.randomUUID().toString();
    Map<String, String> header =
        Map.of(
            "msg_id", id,
            "msg_type", type,
            "session", session,
            "username", "",
            "version", Header.PROTOCOL_VERISON);
    byte[][] parts = {json(header), json(Map.of()), json(Map.of()), json(content)};
    socket.sendMore(DELIMITER);
    socket.sendMore(signer.calculateSignature(parts));
    for (int index = 0; index < parts.length; index++) {
      socket.send(parts[index], index < parts.length - 1 ? ZMQ.SNDMORE : 0);
    }
    return id;
  }

  /** What the kernel publishes for a request, but for its status, until it is idle again. */
  List<Answer> published(String request) {
    List<Answer> answers = new ArrayList<>();
    while (true) {
      Answer answer = receive(iopub);
      if (!answer.request().equals(request)) {
        continue;
      }
      if (!answer.type().equals("status")) {
        answers.add(answer);
      } else if (answer.content().get("execution_state").getAsString().equals("idle")) {
        return answers;
      }
    }
  }

  Answer receive(ZMQ.Socket socket) {
    List<String> frames = new ArrayList<>();
    do {
      byte[] frame = socket.recv();
      if (frame == null) {
        throw new PassbookException("the kernel does not answer");
      }
      frames.add(new String(frame, UTF_8));
    } while (socket.hasReceiveMore());
    List<JsonObject> parts =
        frames.subList(frames.indexOf(DELIMITER) + 2, frames.size()).stream()
            .map(frame -> JsonParser.parseString(frame).getAsJsonObject())
            .toList();
    return new Answer(
        parts.get(0).get("msg_type").getAsString(),
        parts.get(1).get("msg_id").getAsString(),
        parts.get(3));
  }

  @Override
  public void close() {
    context.close();
  }

  private ZMQ.Socket connect(SocketType type, KernelConnectionProperties kernel, int port) {
    ZMQ.Socket socket = context.createSocket(type);
    socket.setIdentity(session.getBytes(UTF_8));
    socket.setReceiveTimeOut(PATIENCE_MILLIS);
    socket.connect(kernel.getTransport() + "://" + kernel.getIp() + ":" + port);
    return socket;
  }

  private static byte[] json(Map<String, ?> value) {
    return new Gson().toJson(value).getBytes(UTF_8);
  }
}
