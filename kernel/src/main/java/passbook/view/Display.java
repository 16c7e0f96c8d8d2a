package passbook.view;

/** What a notebook shows under a cell. Its HTML and text together stay under 2 MB. */
public interface Display {
  /** HTML that reads well in a trusted notebook and in an untrusted one. */
  String html();

  /** The same facts as plain text, which needs no fonts. */
  String text();
}
