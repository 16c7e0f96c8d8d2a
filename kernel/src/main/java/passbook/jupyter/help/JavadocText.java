package passbook.jupyter.help;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.EndElementTree;
import com.sun.source.doctree.EntityTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.LiteralTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.ReturnTree;
import com.sun.source.doctree.StartElementTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.doctree.ThrowsTree;
import java.util.List;
import java.util.Map;

/** Turns Javadoc into plain text, with one line for each paragraph, item or line of an example. */
final class JavadocText {
  private static final Map<String, String> ENTITIES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "nbsp", " ");

  private final StringBuilder text = new StringBuilder();
  private boolean preformatted;

  private JavadocText() {}

  static String of(DocCommentTree comment) {
    StringBuilder whole = new StringBuilder(of(comment.getFullBody())).append('\n');
    for (DocTree tag : comment.getBlockTags()) {
      if (tag instanceof ParamTree parameter) {
        whole.append("\n" + parameter.getName() + ": " + of(parameter.getDescription()));
      } else if (tag instanceof ReturnTree result) {
        whole.append("\nReturns " + of(result.getDescription()));
      } else if (tag instanceof ThrowsTree thrown) {
        whole.append("\nThrows " + thrown.getExceptionName() + " " + of(thrown.getDescription()));
      }
    }
    return whole.toString().strip();
  }

  static String of(List<? extends DocTree> parts) {
    JavadocText writer = new JavadocText();
    parts.forEach(writer::write);
    return writer.text.toString().replaceAll(" +\n", "\n").replaceAll("\n{3,}", "\n\n").strip();
  }

  private void write(DocTree part) {
    if (part instanceof TextTree words) {
      writeWords(words.getBody());
    } else if (part instanceof LiteralTree literal) {
      writeWords(literal.getBody().getBody());
    } else if (part instanceof LinkTree link) {
      String target = link.getReference().getSignature().replaceFirst("^#", "").replace('#', '.');
      writeWords(link.getLabel().isEmpty() ? target : of(link.getLabel()));
    } else if (part instanceof EntityTree entity) {
      text.append(ENTITIES.getOrDefault(entity.getName().toString(), entity.toString()));
    } else if (part instanceof StartElementTree element) {
      open(element.getName().toString());
    } else if (part instanceof EndElementTree element && element.getName().contentEquals("pre")) {
      preformatted = false;
      text.append("\n\n");
    } else if (!(part instanceof EndElementTree)) {
      writeWords(part.toString());
    }
  }

  private void open(String element) {
    preformatted |= element.equals("pre");
    text.append(
        switch (element) {
          case "p", "pre", "h2", "h3", "table" -> "\n\n";
          case "li" -> "\n- ";
          case "br", "tr", "dt" -> "\n";
          case "td", "th", "dd" -> "  ";
          default -> "";
        });
  }

  private void writeWords(String words) {
    if (preformatted) {
      text.append(words);
      return;
    }
    String flowed = words.replaceAll("\\s+", " ");
    boolean afterSpace = text.isEmpty() || Character.isWhitespace(text.charAt(text.length() - 1));
    text.append(afterSpace ? flowed.stripLeading() : flowed);
  }
}
