package passbook.jupyter;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.notebook.Passbook;
import passbook.source.Internal;
import passbook.source.SourceText;
import passbook.view.Views;

/** Finds Passbook's Javadoc. Nothing is read until it is asked for, so a start costs nothing. */
final class Javadocs {
  private Javadocs() {}

  /** The notebook calls that one class declares, under the first sentence of its Javadoc. */
  record Topic(String title, List<Declaration> calls) {}

  /** The topics of {@link Passbook} and of the classes that it inherits its calls from. */
  static List<Topic> topics() {
    return topicsThatMention("");
  }

  private static List<Topic> topicsThatMention(String text) {
    List<Topic> topics = new ArrayList<>();
    for (Class<?> type = Passbook.class; type != Object.class; type = type.getSuperclass()) {
      SourceText file = ShippedSources.of(type);
      if (!file.text().contains(text)) {
        continue;
      }
      List<Declaration> declared = Declarations.in(file);
      String name = type.getName();
      List<Declaration> calls =
          declared.stream()
              .filter(member -> !member.isType() && member.owner().equals(name))
              .map(Javadocs::asCall)
              .toList();
      // Pictures head the chain of classes, but make sense only after what they draw.
      topics.add(
          type == Views.class ? topics.size() : 0, new Topic(declared.get(0).summary(), calls));
    }
    return topics;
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
    return !declared.isType()
        && load(declared).filter(type -> type.isAssignableFrom(Passbook.class)).isPresent();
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
