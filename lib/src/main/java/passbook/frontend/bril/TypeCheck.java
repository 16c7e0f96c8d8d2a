package passbook.frontend.bril;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Statement;

/** Checks a function, reachable or not, and finds the one type of each of its variables. */
final class TypeCheck {
  private final Definition function;
  private final Map<String, Definition> functions;
  private final Map<String, BrilType> types = new LinkedHashMap<>();
  private final Set<String> assigned = new HashSet<>();
  private final Set<String> labels = new HashSet<>();

  private TypeCheck(Definition function, Map<String, Definition> functions) {
    this.function = function;
    this.functions = functions;
  }

  static Map<String, BrilType> run(Definition function, Map<String, Definition> functions) {
    TypeCheck check = new TypeCheck(function, functions);
    check.declare();
    function.body().forEach(check::checkTargets);
    List<Statement> body = check.withoutLeftovers();
    body.forEach(check::checkOperands);
    check.infer(body);
    body.forEach(check::checkTypes);
    return check.types;
  }

  private void declare() {
    for (BrilSyntax.Parameter parameter : function.parameters()) {
      if (!assigned.add(parameter.name().text())) {
        throw parameter.name().error("there are two parameters " + parameter.name());
      }
      types.put(parameter.name().text(), parameter.type());
    }
    for (Statement statement : function.body()) {
      Name destination = statement.destination();
      if (destination != null) {
        assigned.add(destination.text());
        if (statement.type() != null) {
          types.putIfAbsent(destination.text(), statement.type());
        }
        if (statement.operator() == Operator.GET) {
          declareShadow(statement.arguments().get(0), statement.type());
        }
      } else if (statement.operator() == Operator.LABEL
          && !labels.add(statement.labels().get(0).text())) {
        throw statement.position().error("there are two labels " + statement.labels().get(0));
      }
    }
  }

  /** A {@code get} that no {@code set} serves is a fault only if it runs. */
  private void declareShadow(Name shadow, @Nullable BrilType type) {
    assigned.add(shadow.text());
    if (type != null) {
      types.putIfAbsent(shadow.text(), type);
    }
  }

  /** A conversion to SSA renames only reachable code, so the rest may use names that are gone. */
  private List<Statement> withoutLeftovers() {
    Predicate<Statement> usesKnownNames =
        statement ->
            statement.arguments().stream().allMatch(name -> assigned.contains(name.text()));
    if (function.body().stream().allMatch(usesKnownNames)) {
      return function.body();
    }
    Set<Statement> reachable = new HashSet<>(new BasicBlocks(function.body()).reachable());
    return function.body().stream().filter(usesKnownNames.or(reachable::contains)).toList();
  }

  private void checkTargets(Statement statement) {
    Operator operator = statement.operator();
    checkList(statement, statement.labels(), operator.labelCount(), "label", labels);
    checkList(
        statement,
        statement.functions(),
        operator == Operator.CALL ? 1 : 0,
        "function",
        functions.keySet());
  }

  private void checkOperands(Statement statement) {
    checkList(statement, statement.arguments(), operandCount(statement), "variable", assigned);
  }

  private void checkList(
      Statement statement, List<Name> names, int wanted, String noun, Set<String> known) {
    if (names.size() != wanted) {
      throw statement
          .position()
          .error(
              "this "
                  + statement.operator()
                  + " takes "
                  + wanted
                  + " "
                  + noun
                  + (wanted == 1 ? "" : "s")
                  + ", but has "
                  + names.size());
    }
    for (Name name : names) {
      if (!known.contains(name.text())) {
        throw name.error("there is no " + noun + " " + name);
      }
    }
  }

  private int operandCount(Statement statement) {
    return switch (statement.operator()) {
      case LABEL, CONST, UNDEF, NOP, JMP -> 0;
      case ID, SET, GET, BR, ALLOC, FREE, LOAD -> 1;
      case STORE, PTRADD -> 2;
      case PRINT -> statement.arguments().size();
      // The course's tools end a function with a bare ret, whatever its type.
      case RET ->
          function.result().equals(BrilType.VOID) || statement.arguments().isEmpty() ? 0 : 1;
      case CALL -> callee(statement).parameters().size();
      default -> statement.operator().signature().operands().size();
    };
  }

  /**
   * Types the variables that have no annotation. An instruction may wait for its operand's type.
   */
  private void infer(List<Statement> body) {
    Map<String, List<Statement>> waiting = new HashMap<>();
    Deque<Statement> pending = new ArrayDeque<>(body);
    while (!pending.isEmpty()) {
      Statement statement = pending.removeFirst();
      Name destination = statement.destination();
      if (destination == null
          || types.containsKey(destination.text())
          || statement.operator() == Operator.UNDEF) {
        continue;
      }
      boolean followsOperand =
          statement.operator().isCopy()
              || List.of(Operator.LOAD, Operator.PTRADD).contains(statement.operator());
      if (followsOperand && !types.containsKey(statement.arguments().get(0).text())) {
        waiting
            .computeIfAbsent(statement.arguments().get(0).text(), unused -> new ArrayList<>())
            .add(statement);
      } else {
        types.put(destination.text(), result(statement));
        pending.addAll(waiting.getOrDefault(destination.text(), List.of()));
      }
    }
  }

  private void checkTypes(Statement statement) {
    List<BrilType> wanted = operands(statement);
    for (int index = 0; index < wanted.size(); index++) {
      Name argument = statement.arguments().get(index);
      if (!typeOf(argument).equals(wanted.get(index))) {
        throw argument.error(
            statement.operator()
                + " needs "
                + wanted.get(index)
                + ", but "
                + argument
                + " is "
                + typeOf(argument));
      }
    }
    BrilType result = result(statement);
    Name destination = statement.destination();
    String subject = "this " + statement.operator();
    if (destination == null) {
      if (!result.equals(BrilType.VOID) && statement.operator() != Operator.CALL) {
        throw statement.position().error(subject + " needs a destination");
      }
    } else if (result.equals(BrilType.VOID)) {
      throw destination.error(subject + " yields no value");
    } else if (statement.type() != null && !statement.type().equals(typeOf(destination))) {
      throw destination.error(
          destination
              + " is "
              + statement.type()
              + " here, but "
              + typeOf(destination)
              + " earlier");
    } else if (!result.equals(typeOf(destination))) {
      throw destination.error(
          subject + " yields " + result + ", but " + destination + " is " + typeOf(destination));
    }
  }

  private List<BrilType> operands(Statement statement) {
    return switch (statement.operator()) {
      case LABEL, CONST, UNDEF, NOP, JMP -> List.of();
      case ID, SET, GET, PRINT -> statement.arguments().stream().map(this::typeOf).toList();
      case BR -> List.of(BrilType.BOOL);
      case ALLOC -> List.of(BrilType.INT);
      case FREE, LOAD -> List.of(pointer(statement));
      case STORE -> List.of(pointer(statement), pointer(statement).pointee());
      case PTRADD -> List.of(pointer(statement), BrilType.INT);
      case RET -> statement.arguments().isEmpty() ? List.of() : List.of(function.result());
      case CALL -> callee(statement).parameters().stream().map(BrilSyntax.Parameter::type).toList();
      default -> statement.operator().signature().operands();
    };
  }

  private BrilType result(Statement statement) {
    Name destination = statement.destination();
    BrilType declared =
        statement.type() != null || destination == null
            ? statement.type()
            : types.get(destination.text());
    return switch (statement.operator()) {
      case LABEL, NOP, JMP, BR, RET, PRINT, FREE, STORE -> BrilType.VOID;
      case ID, SET, GET -> typeOf(statement.arguments().get(0));
      case UNDEF -> {
        if (declared == null) {
          throw statement.position().error("undef needs a type, as in x: int = undef");
        }
        yield declared;
      }
      case LOAD -> pointer(statement).pointee();
      case PTRADD -> pointer(statement);
      case CALL -> callee(statement).result();
      case CONST -> constant(Objects.requireNonNull(statement.literal()), declared);
      case ALLOC -> {
        if (declared == null || !declared.isPointer()) {
          throw statement
              .position()
              .error("alloc needs a pointer type, as in p: ptr<int> = alloc n");
        }
        yield declared;
      }
      default -> statement.operator().signature().result();
    };
  }

  private static BrilType constant(BrilSyntax.Literal literal, @Nullable BrilType declared) {
    BrilType type = declared == null ? literal.spelling() : declared;
    type.value(literal); // Fails if the literal does not fit.
    return type;
  }

  private BrilType pointer(Statement statement) {
    Name address = statement.arguments().get(0);
    BrilType type = typeOf(address);
    if (!type.isPointer()) {
      throw address.error(
          statement.operator() + " needs a pointer, but " + address + " is " + type);
    }
    return type;
  }

  private BrilType typeOf(Name variable) {
    BrilType type = types.get(variable.text());
    if (type == null) {
      throw variable.error("the type of " + variable + " cannot be inferred; declare it");
    }
    return type;
  }

  private Definition callee(Statement call) {
    return Objects.requireNonNull(functions.get(call.functions().get(0).text()));
  }
}
