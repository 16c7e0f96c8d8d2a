package passbook.jupyter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dflib.jjava.jupyter.messages.request.HistoryRequest;

/** The cells that this kernel has run. Nothing is kept from one start to the next. */
final class History {
  private static final int SESSION = 1;
  private static final int MAX_OUTPUT_CHARACTERS = 10_000;

  private final List<Entry> entries = new ArrayList<>();

  private record Entry(int number, String input, String output) {}

  void add(int number, String input, String output) {
    entries.add(
        new Entry(
            number, input, output.substring(0, Math.min(output.length(), MAX_OUTPUT_CHARACTERS))));
  }

  /** The entries that a request asks for, as the protocol's tuples. */
  List<List<Object>> answer(HistoryRequest request) {
    return select(request).stream()
        .map(
            entry ->
                List.of(
                    SESSION,
                    entry.number(),
                    request.includeOutput()
                        ? Arrays.asList(entry.input(), entry.output())
                        : (Object) entry.input()))
        .toList();
  }

  private List<Entry> select(HistoryRequest request) {
    if (request instanceof HistoryRequest.Range range) {
      boolean ours = range.getSessionIndex() == 0 || range.getSessionIndex() == SESSION;
      int stop = range.getStop() == 0 ? Integer.MAX_VALUE : range.getStop();
      return entries.stream()
          .filter(entry -> ours && entry.number() >= range.getStart() && entry.number() < stop)
          .toList();
    }
    if (request instanceof HistoryRequest.Search search) {
      return last(search.getMaxReturnLength(), matching(search));
    }
    return last(((HistoryRequest.Tail) request).getMaxReturnLength(), entries);
  }

  private List<Entry> matching(HistoryRequest.Search search) {
    String glob = Pattern.quote(Objects.requireNonNullElse(search.getPattern(), "*"));
    Pattern pattern =
        Pattern.compile(glob.replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"), Pattern.DOTALL);
    Map<String, Entry> latest = new HashMap<>();
    entries.forEach(entry -> latest.put(entry.input(), entry));
    return entries.stream()
        .filter(entry -> pattern.matcher(entry.input()).matches())
        .filter(entry -> !search.filterUnique() || entry.equals(latest.get(entry.input())))
        .toList();
  }

  /** A count of 0 is how an absent one arrives, and means all. */
  private static List<Entry> last(int count, List<Entry> all) {
    return count <= 0 ? all : all.subList(Math.max(0, all.size() - count), all.size());
  }
}
