package passbook.run;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import passbook.graph.Method;
import passbook.graph.Types;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Turns the words of a command line into the arguments of a {@code main}. */
@Internal
public final class MainArguments {
  private MainArguments() {}

  public static boolean takesStrings(Method main) {
    return main.declaredTypes().equals(List.of("[Ljava/lang/String;"));
  }

  public static Object[] of(Method main, List<String> words) {
    if (takesStrings(main)) {
      return new Object[] {words.toArray(String[]::new)};
    }
    List<String> types = main.declaredTypes();
    if (types.size() != words.size()) {
      String wanted = types.size() + (types.size() == 1 ? " argument" : " arguments");
      throw new PassbookException(main + " takes " + wanted + ", but got " + words.size());
    }
    Object[] values = new Object[types.size()];
    Arrays.setAll(values, index -> parse(types.get(index), words.get(index)));
    return values;
  }

  private static Object parse(String type, String word) {
    String complaint = "'" + word + "' cannot be passed to main as " + Types.javaName(type);
    try {
      return switch (type) {
        case "I" -> Integer.valueOf(word);
        case "J" -> Long.valueOf(word);
        case "F" -> Float.valueOf(word);
        case "D" -> Double.valueOf(word);
        case "Ljava/lang/String;" -> word;
        case "C" -> {
          if (word.length() != 1) {
            throw new PassbookException(complaint);
          }
          yield word.charAt(0);
        }
        default -> {
          if (!type.equals("Z") || !Set.of("true", "false").contains(word)) {
            throw new PassbookException(complaint);
          }
          yield Boolean.valueOf(word);
        }
      };
    } catch (NumberFormatException malformed) {
      throw new PassbookException(complaint, malformed);
    }
  }
}
