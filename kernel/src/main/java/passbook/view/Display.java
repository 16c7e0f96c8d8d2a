package passbook.view;

/** A value that draws itself when it ends a cell. A class of your own may implement it. */
public interface Display {
  /** HTML that reads well in a trusted notebook and in an untrusted one. */
  String html();

  /** The same facts as plain text, which needs no fonts. */
  String text();
}
