package passbook.view.draw;

import passbook.source.PassbookException;

/** One kind of picture of one value. It does no work until it is asked to draw. */
public interface Figure {
  /** What the picture shows, in a sentence, for someone who cannot see it. */
  String altText();

  /** The same facts as plain text. */
  String text(Focus focus);

  /** Lays the picture out. A figure that is too large folds or cuts itself, and says so. */
  Drawing draw(Focus focus);

  /** The number of blocks that a focus can choose from. A figure without blocks counts as one. */
  default int blockCount() {
    return 1;
  }

  /** The part of the picture that concerns one read, by its node id. */
  default Focus focusOnRead(int id) {
    throw new PassbookException(
        "this picture cannot be narrowed to one read"
            + (blockCount() > 1 ? "; choose some blocks instead, as in blocks(0, 1)" : ""));
  }

  /** The same facts for Graphviz. */
  default String dot() {
    throw new PassbookException(
        "only a graph, a dominator tree or a memory graph can be saved as .dot; use .svg or .png");
  }
}
