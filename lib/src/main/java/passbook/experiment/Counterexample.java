package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import passbook.source.Internal;

/**
 * A method on which a pass goes wrong.
 *
 * @param source a class with the method {@code run}, or the source of your own method; the findings
 *     count lines from its first
 * @param statements the number of the method's statements, at any depth; 0 for your own method
 * @param product the graph, schedule or allocation that the pass made; empty if it threw
 * @param findings what the checkers say of the product, or what the pass threw
 * @param thrown what the pass threw
 * @param difference a run that ends otherwise than on the JVM, if one was found
 */
public record Counterexample(
    String source,
    int statements,
    Optional<Object> product,
    List<String> findings,
    Optional<Throwable> thrown,
    Optional<Difference> difference) {
  /**
   * One run, on the JVM and as the pass compiled it.
   *
   * @param arguments the arguments and the fields in use, as in {@code x = 1, p.f = 42}
   * @param expected how the JVM ends, with the places that the two runs leave different
   * @param actual the same for the pass's code
   */
  public record Difference(String arguments, String expected, String actual) {}

  @Internal
  public Counterexample {
    findings = List.copyOf(findings);
  }

  /** What is wrong, in a sentence. */
  public String summary() {
    if (product.isEmpty()) {
      return "The pass fails on this method.";
    }
    return difference.isPresent()
        ? "The pass miscompiles this method."
        : "A checker rejects what the pass made of this method, though the runs tried end well.";
  }

  /** A wrong result is never given up for a mere finding, nor a finding for a crash. */
  @Internal
  public boolean isToldAsWellBy(Counterexample other) {
    return (other.difference.isPresent() || difference.isEmpty())
        && other.product.isPresent() == product.isPresent();
  }

  /** The source, with the line numbers that the findings use. */
  @Internal
  public String listing() {
    List<String> lines = source.lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(index -> String.format(Locale.ROOT, "%3d  %s\n", index + 1, lines.get(index)))
        .collect(Collectors.joining());
  }

  /** The run and the findings, each as a heading and a text. */
  @Internal
  public List<Map.Entry<String, String>> facts() {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    difference.ifPresent(
        run -> {
          facts.add(Map.entry("Arguments", run.arguments().isEmpty() ? "none" : run.arguments()));
          facts.add(Map.entry("Expected", run.expected()));
          facts.add(Map.entry("Actual", run.actual()));
        });
    findings.forEach(
        words -> facts.add(Map.entry(product.isEmpty() ? "Failure" : "Checker", words)));
    return List.copyOf(facts);
  }

  @Override
  public String toString() {
    return facts().stream()
        .map(fact -> String.format(Locale.ROOT, "%-11s%s", fact.getKey() + ":", fact.getValue()))
        .collect(Collectors.joining("\n", summary() + "\n" + listing(), ""));
  }
}
