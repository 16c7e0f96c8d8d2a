package passbook.jupyter;

import java.util.List;

/** What every cell has imported. */
final class Imports {
  static final List<String> ALL =
      List.of(
          "static passbook.notebook.Passbook.*",
          "java.io.*",
          "java.math.*",
          "java.nio.file.*",
          "java.util.*",
          "java.util.concurrent.atomic.*",
          "java.util.function.*",
          "java.util.stream.*",
          "passbook.source.*");

  private Imports() {}
}
