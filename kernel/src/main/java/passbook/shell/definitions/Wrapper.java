package passbook.shell.definitions;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.shell.edit.Revision;

/**
 * A class that JShell wrote around a snippet, or around several overloads of one method.
 *
 * @param revision its own and its nested classes, as compiled
 * @param places where in a cell each line of those class files came from, unless JShell wrote it
 */
public record Wrapper(Revision revision, List<CellSnippet> origins, Map<Integer, Place> places) {

  /** A line of a cell. */
  public record Place(CellSnippet origin, int line) {}

  static Wrapper of(Revision revision, List<CellSnippet> origins, SnippetWrapper text) {
    Set<Integer> linesWithCode = new HashSet<>();
    revision.classFiles().values().forEach(classFile -> collectLines(classFile, linesWithCode));
    Map<Integer, Place> places = new HashMap<>();
    String wrapped = text.wrapped();
    int start = 0;
    int number = 1;
    for (String line : wrapped.split("\n", -1)) {
      if (linesWithCode.contains(number)) {
        int wrappedLine = number;
        findPlace(origins, text, wrapped, start, start + line.length())
            .ifPresent(place -> places.put(wrappedLine, place));
      }
      start += line.length() + 1;
      number++;
    }
    return new Wrapper(revision, origins, Map.copyOf(places));
  }

  /** Its internal name. */
  String name() {
    return revision.wrapper();
  }

  SortedMap<String, byte[]> classFiles() {
    return revision.classFiles();
  }

  /** The place of a line; that of the snippet's start if JShell wrote the line. */
  Place placeOf(int wrappedLine) {
    Place place = places.get(wrappedLine);
    CellSnippet first = origins.get(0);
    return place != null ? place : new Place(first, first.lineAt(first.start()));
  }

  /** JShell maps even its own text to some position, so look for a character that agrees. */
  private static Optional<Place> findPlace(
      List<CellSnippet> origins, SnippetWrapper text, String wrapped, int start, int end) {
    for (int index = end - 1; index >= start; index--) {
      char character = wrapped.charAt(index);
      if (Character.isWhitespace(character)) {
        continue;
      }
      int position = text.wrappedToSourcePosition(index);
      for (CellSnippet origin : origins) {
        String source = origin.snippet().source();
        if (position >= 0
            && position < source.length()
            && source.charAt(position) == character
            && (origins.size() == 1 || standsAt(source, wrapped, index - position))) {
          return Optional.of(new Place(origin, origin.lineAt(position)));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a method's source is at an offset, where its comments and modifiers are blanked. */
  private static boolean standsAt(String source, String wrapped, int offset) {
    int length = source.lastIndexOf('}') + 1;
    if (offset < 0 || offset + length > wrapped.length()) {
      return false;
    }
    for (int index = 0; index < length; index++) {
      char character = wrapped.charAt(offset + index);
      if (character != ' ' && character != source.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  private static void collectLines(byte[] classFile, Set<Integer> lines) {
    MethodVisitor collector =
        new MethodVisitor(Opcodes.ASM9) {
          @Override
          public void visitLineNumber(int line, Label start) {
            lines.add(line);
          }
        };
    ClassVisitor methods =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return collector;
          }
        };
    new ClassReader(classFile).accept(methods, ClassReader.SKIP_FRAMES);
  }
}
