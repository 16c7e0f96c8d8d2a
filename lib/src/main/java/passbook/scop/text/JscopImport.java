package passbook.scop.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.ir.IrType;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Guard;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.ScopNames;
import passbook.scop.Statement;
import passbook.scop.build.Schedules;
import passbook.scop.order.Dependence;
import passbook.scop.order.Violation;
import passbook.source.Characters;

/** Applies one JSCoP text: the context, then the schedules, the arrays and the accesses. */
public final class JscopImport {
  private static final int MOST_NEW_ARRAYS = 1000;

  private final boolean checksDescriptions;
  private Scop scop;

  /** The descriptions are the domains and the kinds of access, which no edit can change. */
  public JscopImport(Scop scop, boolean checksDescriptions) {
    this.checksDescriptions = checksDescriptions;
    this.scop = scop;
  }

  public Scop apply(JsonNode root) {
    JsonNode context = root.get("context");
    scop = context.withIsl(() -> withContext(context));
    JsonNode statements = root.get("statements");
    requireCount(statements, scop.statements().size(), "the SCoP", "statements");
    long pairs = (long) scop.statements().size() * scop.statements().size();
    scop = statements.withIsl(pairs, () -> rescheduled(statements));
    if (root.members().containsKey("arrays")) {
      JsonNode arrays = root.get("arrays");
      arrays.require(
          arrays.list().size() <= scop.arrays().size() + MOST_NEW_ARRAYS,
          "at most " + MOST_NEW_ARRAYS + " arrays may be added");
      arrays.list().forEach(this::importArray);
    }
    for (int index = 0; index < statements.list().size(); index++) {
      importAccesses(statements.list().get(index).get("accesses"), scop.statements().get(index));
    }
    return scop;
  }

  private Scop withContext(JsonNode node) {
    IslSet known = IslSet.parse(node.text());
    node.require(
        known.isParams(), "a context constrains parameters only, as in [n] -> { : n > 0 }");
    requireKnown(node, known.parameters());
    node.require(!known.isEmpty(), "the context allows no value of the parameters");
    ScopContext old = scop.context();
    Scop guarded =
        old.known().isSubset(known)
            ? scop
            : scop.restrictedTo(
                new Guard.Condition(known.gist(old.known()), "the edited context holds"));
    return guarded.withContext(
        new ScopContext(
            old.parameters(),
            known.alignParams(old.known()),
            old.assumed(),
            old.invalid(),
            old.definedBehaviour().intersect(known)));
  }

  private Scop rescheduled(JsonNode statements) {
    List<IslMap> schedules = new ArrayList<>();
    for (JsonNode node : statements.list()) {
      Statement statement = scop.statements().get(schedules.size());
      JsonNode schedule = node.get("schedule");
      schedules.add(schedule.withIsl(() -> schedule(schedule, statement)));
      if (checksDescriptions && node.members().containsKey("domain")) {
        requireSameDomain(node.get("domain"), statement);
      }
    }
    List<Statement> rescheduled = new ArrayList<>();
    for (IslMap schedule : Schedules.padded(schedules)) {
      rescheduled.add(scop.statements().get(rescheduled.size()).withSchedule(schedule));
    }
    statements.require(
        Schedules.of(rescheduled).intersectParams(scop.context().definedBehaviour()).isInjective(),
        "two statement instances are scheduled at the same time");
    Scop after = scop.rescheduled(rescheduled);
    if (!Schedules.of(rescheduled).isEqual(Schedules.of(scop.statements()))) {
      Optional<Violation> swapped = Violation.find(scop, Dependence.allIn(scop), after);
      if (swapped.isPresent()) {
        int index = scop.statements().indexOf(swapped.get().dependence().target());
        throw statements
            .list()
            .get(index)
            .get("schedule")
            .error("the schedule breaks a dependence: " + swapped.get());
      }
    }
    return after;
  }

  private IslMap schedule(JsonNode text, Statement statement) {
    IslMap schedule = relation(text, statement);
    text.require(
        instances(statement).isSubset(schedule.domain()),
        "the schedule leaves out instances of " + statement.name());
    text.require(
        schedule.intersectDomain(instances(statement)).isSingleValued(),
        "the schedule gives an instance several times");
    return schedule;
  }

  private void requireSameDomain(JsonNode node, Statement statement) {
    IslSet defined = scop.context().definedBehaviour();
    node.require(
        node.withIsl(
            () -> IslSet.parse(node.text()).intersectParams(defined).isEqual(instances(statement))),
        "a domain cannot be edited; it is " + statement.domain());
  }

  private void importArray(JsonNode node) {
    String name = node.get("name").text();
    String type = node.get("type").text();
    List<String> sizes = node.get("sizes").list().stream().map(JsonNode::text).toList();
    Optional<ScopArray> existing = scop.array(name);
    if (existing.isPresent()) {
      ScopArray array = existing.get();
      node.require(
          array.elementType().toString().equals(type) && array.sizes().equals(sizes),
          "an array of the program cannot be edited; it is " + array);
      return;
    }
    node.get("name")
        .require(
            new ScopNames(List.of()).claim(name).equals(name),
            Characters.describe(name) + " is not an isl name");
    for (JsonNode size : node.get("sizes").list()) {
      size.require(
          size.text().matches("[1-9]\\d{0,8}"), "the size of a new array is a positive number");
    }
    IrType element = elementType(node.get("type"));
    scop = scop.withArray(ScopArray.scratch(name, element, scop.function().layout(), sizes));
  }

  private IrType elementType(JsonNode node) {
    Stream<IrType> common =
        Stream.of(
            IrType.DOUBLE,
            IrType.FLOAT,
            IrType.I1,
            IrType.I8,
            new IrType.Int(16),
            IrType.I32,
            IrType.I64);
    return Stream.concat(common, scop.arrays().stream().map(ScopArray::elementType))
        .filter(type -> type.toString().equals(node.text()))
        .findFirst()
        .orElseThrow(
            () ->
                node.error("'" + node.text() + "' is not an element type, such as double or i32"));
  }

  private void importAccesses(JsonNode accesses, Statement statement) {
    requireCount(accesses, statement.accesses().size(), statement.name(), "accesses");
    List<Access> edited = new ArrayList<>();
    for (int index = 0; index < statement.accesses().size(); index++) {
      JsonNode node = accesses.list().get(index);
      Access access = statement.accesses().get(index);
      if (checksDescriptions && node.members().containsKey("kind")) {
        node.get("kind")
            .require(
                node.get("kind").text().equals(Jscop.kind(access)),
                "this access is a " + Jscop.kind(access) + ", and its kind cannot be edited");
      }
      JsonNode relation = node.get("relation");
      edited.add(relation.withIsl(() -> redirected(relation, access, statement)));
    }
    scop = scop.withStatement(statement.withAccesses(edited));
  }

  private Access redirected(JsonNode node, Access access, Statement statement) {
    IslMap relation = relation(node, statement);
    return relation.isEqual(access.relation())
        ? access
        : access.redirected(target(node, relation, access, statement), relation);
  }

  private ScopArray target(JsonNode node, IslMap relation, Access access, Statement statement) {
    ScopArray array =
        scop.array(relation.rangeName())
            .orElseThrow(
                () ->
                    node.error(
                        "there is no array '"
                            + relation.rangeName()
                            + "'; a new one is declared under \"arrays\""));
    node.require(array.hasSubscriptsOf(relation), "the subscripts do not fit " + array);
    node.require(
        array.elementType().equals(access.array().elementType()),
        "this access is of type " + access.array().elementType() + ", unlike " + array);
    node.require(
        access.isWrite() || instances(statement).isSubset(relation.domain()),
        "a read must cover every instance of "
            + statement.name()
            + "; only a write may be partial");
    return array;
  }

  private IslMap relation(JsonNode node, Statement statement) {
    IslMap relation = IslMap.parse(node.text());
    node.require(
        relation.domain().hasSameSpace(statement.domain()),
        "expected a map from " + statement.domain().space());
    requireKnown(node, relation.parameters());
    return relation;
  }

  private IslSet instances(Statement statement) {
    return statement.domain().intersectParams(scop.context().definedBehaviour());
  }

  private void requireKnown(JsonNode node, List<String> parameters) {
    List<String> known =
        scop.context().parameters().stream().map(ScopContext.Parameter::name).toList();
    for (String parameter : parameters) {
      node.require(
          known.contains(parameter), "'" + parameter + "' is not among the parameters " + known);
    }
  }

  private static void requireCount(JsonNode list, int count, String owner, String things) {
    list.require(
        list.list().size() == count,
        owner + " has " + count + " " + things + ", not " + list.list().size());
  }
}
