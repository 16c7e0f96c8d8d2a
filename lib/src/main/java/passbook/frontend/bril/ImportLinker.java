package passbook.frontend.bril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Import;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Statement;
import passbook.frontend.bril.BrilSyntax.Unit;
import passbook.source.InputFiles;
import passbook.source.Interruption;
import passbook.source.SourceText;

/**
 * Joins a file's functions with those that it imports, and with whatever these call. A function
 * keeps the name that the first file has for it. Any other is named after its own file, as in
 * {@code lib.helper}, so the files' names cannot clash.
 */
final class ImportLinker {
  /** A function under its final name, and the text that its line numbers refer to. */
  record Linked(Definition definition, List<String> sourceLines) {}

  private record Member(File file, String name) {}

  private final Map<Path, File> files = new HashMap<>();
  private final Map<Member, String> finalNames = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<Member> wanted = new ArrayList<>();

  private ImportLinker() {}

  static List<Linked> link(SourceText source) {
    return new ImportLinker().linkFrom(new File(source));
  }

  private List<Linked> linkFrom(File first) {
    if (!first.unit.imports().isEmpty()) {
      files.put(identity(InputFiles.path(first.name)), first);
    }
    for (Definition function : first.unit.functions()) {
      want(new Member(first, function.name().text()), function.name().text());
    }
    for (Import entry : first.unit.imports()) {
      want(resolve(first, entry.alias()), entry.alias().text());
    }
    List<Linked> linked = new ArrayList<>();
    while (linked.size() < wanted.size()) {
      Interruption.poll();
      Member next = wanted.get(linked.size());
      linked.add(new Linked(withFinalNames(next), next.file().lines));
    }
    return linked;
  }

  /** Adds a function to the program unless it is there, and returns its final name. */
  private String want(Member member, String proposal) {
    return finalNames.computeIfAbsent(
        member,
        unnamed -> {
          String name = proposal;
          for (int number = 2; !taken.add(name); number++) {
            name = proposal + "." + number;
          }
          wanted.add(member);
          return name;
        });
  }

  private Name finalName(File file, Name name) {
    Member member = resolve(file, name);
    return new Name(want(member, member.file().stem() + "." + member.name()), name.position());
  }

  private Definition withFinalNames(Member member) {
    File file = member.file();
    Definition function = Objects.requireNonNull(file.defined.get(member.name()));
    List<Statement> body = new ArrayList<>();
    for (Statement statement : function.body()) {
      List<Name> callees = statement.functions();
      body.add(
          callees.isEmpty()
              ? statement
              : statement.calling(callees.stream().map(name -> finalName(file, name)).toList()));
    }
    return new Definition(
        finalName(file, function.name()), function.parameters(), function.result(), body);
  }

  /** Follows imports to the file that defines what a name means in another. */
  private Member resolve(File user, Name used) {
    Set<Member> passed = new HashSet<>();
    File file = user;
    Name name = used;
    while (!file.defined.containsKey(name.text())) {
      Import entry = file.imported.get(name.text());
      if (entry == null) {
        throw name.error(
            "there is no function " + name + (passed.isEmpty() ? "" : " in " + file.name));
      } else if (!passed.add(new Member(file, name.text()))) {
        throw used.error(used + " is imported in a circle, and no file defines it");
      }
      file = open(file, entry.path());
      name = entry.function();
    }
    return new Member(file, name.text());
  }

  private File open(File importer, Name written) {
    Path path;
    try {
      path = Path.of(importer.name).resolveSibling(written.text());
    } catch (InvalidPathException invalid) {
      throw written.error(written + " is not a file's name");
    }
    if (!Files.isRegularFile(path)) {
      throw written.error(
          "cannot import " + written + ": there is no file " + path.toAbsolutePath());
    }
    return files.computeIfAbsent(identity(path), unread -> new File(SourceText.read(path)));
  }

  private static Path identity(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException noFile) {
      return path; // A cell, or standard input.
    }
  }

  /** One file, and what the names of functions mean in it. */
  private static final class File {
    final String name;
    final Unit unit;
    final List<String> lines;
    final Map<String, Definition> defined = new HashMap<>();
    final Map<String, Import> imported = new HashMap<>();

    File(SourceText source) {
      String start = source.text().stripLeading();
      boolean isJson = start.startsWith("{") || start.startsWith("[");
      name = source.name();
      unit = isJson ? JsonFormReader.read(source) : TextReader.read(source);
      // Otherwise each function's graph would make a copy of its own.
      lines = isJson ? List.of() : List.copyOf(source.text().lines().toList());
      for (Import entry : unit.imports()) {
        requireNew(entry.alias());
        imported.put(entry.alias().text(), entry);
      }
      for (Definition function : unit.functions()) {
        requireNew(function.name());
        defined.put(function.name().text(), function);
      }
    }

    private void requireNew(Name function) {
      if (defined.containsKey(function.text()) || imported.containsKey(function.text())) {
        throw function.error("there are two functions " + function);
      } else if (function.text().startsWith("<")) {
        throw function.error("a function's name cannot start with '<'");
      }
    }

    String stem() {
      return name.replaceAll("^.*[/\\\\]|\\.\\w+$", "").replaceAll("\\W", "_");
    }
  }
}
