package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A picture's SVG, parsed as a browser would parse it, to ask what is drawn and where. */
record Svg(Document document) {
  record Text(String content, double left, double baseline, double width) {
    double centre() {
      return left + width / 2;
    }

    boolean overlaps(Text other) {
      return Math.abs(baseline - other.baseline) < 9
          && left < other.left + other.width - 0.5
          && other.left < left + width - 0.5;
    }
  }

  static Svg of(Picture picture) {
    try {
      ByteArrayInputStream bytes = new ByteArrayInputStream(picture.svg().getBytes(UTF_8));
      return new Svg(DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(bytes));
    } catch (IOException | ParserConfigurationException | SAXException malformed) {
      throw new AssertionError("the SVG is not well formed", malformed);
    }
  }

  /** All the text of a picture, which must be legible. */
  static List<String> labels(Picture picture) {
    Svg svg = of(picture);
    assertThat(svg.illegibleLabels()).isEmpty();
    return svg.words();
  }

  List<Element> elements(String tag) {
    NodeList found = document.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength())
        .mapToObj(index -> (Element) found.item(index))
        .toList();
  }

  List<Text> texts() {
    return elements("text").stream()
        .map(
            text ->
                new Text(
                    text.getTextContent(),
                    number(text, "x"),
                    number(text, "y"),
                    number(text, "textLength")))
        .toList();
  }

  List<String> words() {
    return texts().stream().map(Text::content).toList();
  }

  /** The first text that starts so. */
  Text text(String start) {
    return texts().stream()
        .filter(text -> text.content.startsWith(start))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + start + " in " + words()));
  }

  /** The middles of the shapes that are filled or stroked in a colour, in the order drawn. */
  List<Point2D> shapes(String paint, Color colour) {
    String wanted = String.format(Locale.ROOT, "#%06x", colour.getRGB() & 0xffffff);
    return elements("path").stream()
        .filter(path -> path.getAttribute(paint).equals(wanted))
        .map(Svg::middle)
        .toList();
  }

  /** Labels that run into each other or off the paper. */
  List<String> illegibleLabels() {
    List<Text> texts = texts();
    List<String> problems = new ArrayList<>();
    for (int index = 0; index < texts.size(); index++) {
      Text text = texts.get(index);

      if (text.left < 0
          || text.left + text.width > number(document.getDocumentElement(), "width")
          || text.baseline > number(document.getDocumentElement(), "height")) {
        problems.add(text + " leaves the paper");
      }
      texts.subList(0, index).stream()
          .filter(text::overlaps)
          .forEach(other -> problems.add(text + " overlaps " + other));
    }
    return problems;
  }

  private static Point2D middle(Element path) {
    String[] numbers = path.getAttribute("d").replaceAll("[A-Z]", " ").strip().split(" +", -1);
    Rectangle2D bounds =
        new Rectangle2D.Double(
            Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]), 0, 0);
    for (int index = 2; index < numbers.length; index += 2) {
      bounds.add(Double.parseDouble(numbers[index]), Double.parseDouble(numbers[index + 1]));
    }
    return new Point2D.Double(bounds.getCenterX(), bounds.getCenterY());
  }

  private static double number(Element element, String attribute) {
    return Double.parseDouble(element.getAttribute(attribute));
  }
}
