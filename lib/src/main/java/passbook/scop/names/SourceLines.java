package passbook.scop.names;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Loop;
import passbook.source.Position;
import passbook.source.SourceText;

/** Finds a function's instructions and blocks in the user's text. */
public final class SourceLines {
  private static final String SUBSCRIPT =
      "\\[(?:[^\\[\\]]++|\\[(?:[^\\[\\]]++|\\[[^\\[\\]]*+])*+])*+]";

  /** A variable with its subscripts and members, as in {@code v->data[i]}. */
  private static final Pattern DESIGNATOR =
      Pattern.compile("(?<![\\w.]|->)[A-Za-z_]\\w*+(?:" + SUBSCRIPT + "|(?:\\.|->)\\w++)++");

  private static final Pattern MEMBER = Pattern.compile("(?<=\\.|->)\\w+");

  private static final Pattern COUNTDOWN =
      Pattern.compile(
          "for *\\((?:\\w++ ++(?!=))*+(\\w++) *=[^;,]*- *1 *;[^;]*; *(?:--\\1|\\1--) *\\)");

  private static final Pattern ENDS_IN_OPERATOR =
      Pattern.compile("^(?!.*(?://|/\\*)).* [-+*/=?:&|]{1,2}$");
  private static final Pattern STARTS_WITH_OPERATOR = Pattern.compile("[-+/?:&|]{1,2}(?<!//) ");

  private final IrFunction function;
  private final boolean isKnown;
  private final String file;
  private final List<String> lines;

  public SourceLines(IrFunction function) {
    this.function = function;
    isKnown = places(function.instructions().stream()).findAny().isPresent();
    lines = function.source().map(source -> source.text().lines().toList()).orElse(List.of());
    file =
        function
            .source()
            .map(SourceText::name)
            .or(() -> places(function.instructions().stream()).findFirst().map(Position::file))
            .orElse("");
  }

  /** Whether any instruction has a place. */
  public boolean isKnown() {
    return isKnown;
  }

  /** The text of a line without its indentation; empty if the text is not at hand. */
  public String text(int line) {
    return line >= 1 && line <= lines.size() ? lines.get(line - 1).strip() : "";
  }

  /** The text at a place, on a line of its own under a message; empty if it is not at hand. */
  public String excerpt(Position place) {
    String text = place.file().equals(file) ? text(place.line()) : "";
    return text.isEmpty() ? "" : "\n    " + text;
  }

  /** The text of some lines, with the rest of each expression that is broken across lines. */
  String text(List<Integer> some) {
    SortedSet<Integer> whole = new TreeSet<>(some);
    for (int line : some) {
      for (int above = line - 1; isBrokenAfter(above); above--) {
        whole.add(above);
      }
      for (int below = line; isBrokenAfter(below); below++) {
        whole.add(below + 1);
      }
    }
    return whole.stream().map(this::text).collect(joining(" ")).strip();
  }

  private boolean isBrokenAfter(int line) {
    return ENDS_IN_OPERATOR.matcher(text(line)).find()
        || (line > 0 && STARTS_WITH_OPERATOR.matcher(text(line + 1)).lookingAt());
  }

  /** An instruction's own line in the function's file. A PHI is on none. */
  Optional<Integer> line(IrInstruction instruction) {
    return instruction
        .place()
        .filter(place -> place.file().equals(file) && !instruction.is(IrOpcode.PHI))
        .map(Position::line);
  }

  /** An instruction's place, or else that of its block. */
  public Optional<Position> near(IrInstruction instruction) {
    return instruction
        .place()
        .filter(place -> !instruction.is(IrOpcode.PHI))
        .or(() -> place(instruction.block()));
  }

  /** Where a loop's head stands, or where any other block starts. */
  public Optional<Position> place(IrBlock block) {
    if (!isKnown) {
      return Optional.empty();
    }
    Stream<IrInstruction> jumps =
        Loop.isHeader(block)
            ? Stream.concat(new Loop(block).exiting().stream(), new Loop(block).latches().stream())
                .map(IrBlock::terminator)
            : Stream.empty();
    Optional<Position> head = places(jumps).min(Comparator.comparingInt(Position::line));
    Stream<IrInstruction> onwards =
        function.blocks().stream()
            .skip(block.id())
            .flatMap(later -> later.instructions().stream())
            .filter(instruction -> !instruction.is(IrOpcode.PHI));
    return head.or(() -> places(onwards).findFirst());
  }

  int line(IrBlock block) {
    return place(block).map(Position::line).orElse(0);
  }

  /**
   * The nearest line that sets a variable, from a given one on. To copy a constant or a variable
   * takes no instruction, so only the text can tell.
   *
   * @param direction -1 to search up to the head of the function, or 1 to search down
   */
  Optional<Integer> assignment(String variable, int from, int direction) {
    Pattern sets = Pattern.compile("(?<![\\w.])" + Pattern.quote(variable) + "\\s*=(?!=)");
    Pattern head = Pattern.compile("\\b" + Pattern.quote(function.name()) + "\\s*\\(");
    for (int line = from; line >= 1 && line <= lines.size(); line += direction) {
      if (sets.matcher(text(line)).find()) {
        return Optional.of(line);
      } else if (direction < 0 ? head.matcher(text(line)).find() : text(line).startsWith("}")) {
        break;
      }
    }
    return Optional.empty();
  }

  /** The innermost element or member that is written around an instruction's column. */
  Optional<String> designator(IrInstruction instruction) {
    Position place = instruction.place().orElse(null);
    if (place == null || !place.file().equals(file) || text(place.line()).isEmpty()) {
      return Optional.empty();
    }
    String line = lines.get(place.line() - 1);
    int column = place.column() - 1;
    Matcher match = DESIGNATOR.matcher(line).useTransparentBounds(true);
    for (int start = Math.min(column, line.length()); start >= 0; start--) {
      if (match.region(start, line.length()).lookingAt() && match.end() > column) {
        // A member's place is that of its name, and what follows is no part of it.
        Matcher member =
            MEMBER.matcher(line).useTransparentBounds(true).region(column, match.end());
        return Optional.of(line.substring(start, member.lookingAt() ? member.end() : match.end()));
      }
    }
    return Optional.empty();
  }

  /** The {@code i} of {@code for (int i = n - 1; ...; i--)}, if an instruction stands there. */
  Optional<String> countdown(IrInstruction branch) {
    return branch
        .place()
        .filter(
            place ->
                place.file().equals(file) && !text(place.line()).isEmpty() && place.column() > 0)
        .map(
            place -> {
              String line = lines.get(place.line() - 1);
              return COUNTDOWN
                  .matcher(line)
                  .region(Math.min(place.column() - 1, line.length()), line.length());
            })
        .filter(Matcher::lookingAt)
        .map(match -> match.group(1));
  }

  /** The member that clang has named an address after: {@code cols} for {@code %cols6}. */
  Optional<String> member(IrValue address) {
    String name = address.isNamed() ? address.name().replaceFirst("\\..*", "") : "";
    for (; name.matches("[A-Za-z_]\\w*"); name = name.replaceFirst("\\d$|.*\\D$", "")) {
      Pattern use = Pattern.compile("(\\.|->)" + name + "\\b");
      if (lines.stream().anyMatch(line -> use.matcher(line).find())) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  private static Stream<Position> places(Stream<IrInstruction> instructions) {
    return instructions.flatMap(instruction -> instruction.place().stream());
  }
}
