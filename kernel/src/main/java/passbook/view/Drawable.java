package passbook.view;

/** A class of your own that draws itself when it ends a cell, usually with a {@link Sketch}. */
public interface Drawable {
  Picture picture();
}
