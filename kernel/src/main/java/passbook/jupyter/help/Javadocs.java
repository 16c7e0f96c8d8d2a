package passbook.jupyter.help;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.notebook.Passbook;
import passbook.source.Internal;
import passbook.source.SourceText;

/** Finds Passbook's Javadoc. Nothing is read until it is asked for, so a start costs nothing. */
final class Javadocs {
  private Javadocs() {}

  /** The notebook calls under one of the comments that part {@link Passbook}. */
  record Topic(String title, List<Declaration> calls) {}

  static List<Topic> topics() {
    return topicsThatMention("");
  }

  private static List<Topic> topicsThatMention(String text) {
    SourceText file = ShippedSources.of(Passbook.class);
    String[] sections = file.text().substring(0, file.text().lastIndexOf('}')).split("\n  // ", -1);
    return Stream.of(sections)
        .skip(1)
        .filter(section -> section.contains(text))
        .map(Javadocs::topic)
        .toList();
  }

  private static Topic topic(String section) {
    String alone = "package passbook.notebook; public class Passbook { // " + section + "}";
    return new Topic(
        section.lines().findFirst().orElseThrow(),
        Declarations.in(new SourceText("Passbook.java", alone)).stream()
            .filter(member -> !member.isType())
            .map(Javadocs::asCall)
            .toList());
  }

  /** Every overload of a notebook call. */
  static List<Declaration> calls(String name) {
    return topicsThatMention(" " + name + "(").stream()
        .flatMap(topic -> topic.calls().stream())
        .filter(call -> call.key().member().equals(name))
        .toList();
  }

  /** The types of a simple name, each followed by its members. */
  static List<Declaration> type(String simpleName) {
    return ShippedSources.declaring(simpleName).stream()
        .flatMap(file -> Declarations.in(file).stream())
        .filter(declared -> declared.key().type().equals(simpleName) && isReachable(declared))
        .map(declared -> isCall(declared) ? asCall(declared) : declared)
        .toList();
  }

  private static boolean isReachable(Declaration declared) {
    return isCall(declared) || load(declared).filter(Javadocs::isSupported).isPresent();
  }

  private static boolean isCall(Declaration declared) {
    return !declared.isType() && declared.owner().equals(Passbook.class.getName());
  }

  private static boolean isSupported(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return Modifier.isPublic(type.getModifiers())
        && !type.isAnnotationPresent(Internal.class)
        && !type.getPackage().isAnnotationPresent(Internal.class)
        && (outer == null || isSupported(outer));
  }

  private static Optional<Class<?>> load(Declaration declared) {
    String binaryName = declared.owner().replaceAll("(\\.[A-Z]\\w*)\\.", "$1\\$");
    try {
      return Optional.of(Class.forName(binaryName, false, Javadocs.class.getClassLoader()));
    } catch (ClassNotFoundException deleted) {
      return Optional.empty();
    }
  }

  /** A call is written without its class. */
  private static Declaration asCall(Declaration method) {
    String heading = method.heading().replace(" " + method.key().type() + ".", " ");
    return new Declaration(
        method.owner(), method.key(), heading, method.summary(), method.javadoc());
  }
}
