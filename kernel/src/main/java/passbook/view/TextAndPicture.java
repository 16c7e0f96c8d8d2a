package passbook.view;

import java.util.Optional;
import passbook.view.output.Markup;

/** A value whose text matters as much as its picture, and so stands above it. */
record TextAndPicture(Picture picture) implements Display {
  @Override
  public String html() {
    return "<div class=\""
        + Markup.NO_MATHS
        + "\"><pre style=\"white-space:pre-wrap\">"
        + Markup.escape(text())
        + "</pre>"
        + picture.html()
        + "</div>";
  }

  @Override
  public Optional<String> image() {
    return picture.image();
  }

  @Override
  public String text() {
    return picture.text();
  }
}
