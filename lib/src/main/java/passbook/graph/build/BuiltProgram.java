package passbook.graph.build;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.FieldLayout;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RunningClasses;
import passbook.graph.ValueType;
import passbook.source.Internal;

/**
 * What lies around a built graph.
 *
 * @param classes the real classes that its builder was given, by internal name
 * @param placeholders the made-up methods that it calls, each of which does nothing
 */
@Internal
public record BuiltProgram(
    Program surroundings, Map<String, Class<?>> classes, List<Method> placeholders)
    implements Program, RunningClasses {
  @Override
  public Optional<Graph> graph(Method method) {
    return placeholders.contains(method)
        ? Optional.of(new GraphBuilder(method.name()).returns().build())
        : surroundings.graph(method);
  }

  @Override
  public List<Method> methods() {
    return Stream.concat(surroundings.methods().stream(), placeholders.stream()).toList();
  }

  @Override
  public List<Method> methodsOf(String className) {
    return surroundings.methodsOf(className);
  }

  @Override
  public FieldLayout layout() {
    return new FieldLayout(
        className ->
            classes.containsKey(className) && surroundings.layout().fieldsOf(className).isEmpty()
                ? new BuilderNames().instanceFields(classes.get(className))
                : List.copyOf(surroundings.layout().fieldsOf(className).values()));
  }

  @Override
  public Optional<CallTarget> inlineTarget(Method caller, Detail.Call call, ValueType receiver) {
    return surroundings.inlineTarget(caller, call, receiver);
  }

  @Override
  public RunningClasses running() {
    return this;
  }

  @Override
  public Class<?> load(String className) throws ClassNotFoundException {
    Class<?> given = classes.get(className);
    return given != null ? given : surroundings.running().load(className);
  }

  @Override
  public Class<?> loadOwner(String className, String memberName, String descriptor)
      throws ClassNotFoundException {
    Class<?> given = classes.get(className);
    return given != null
        ? given
        : surroundings.running().loadOwner(className, memberName, descriptor);
  }

  @Override
  public String runningName(String className, String memberName, String descriptor) {
    return surroundings.running().runningName(className, memberName, descriptor);
  }
}
