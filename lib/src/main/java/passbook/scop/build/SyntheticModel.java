package passbook.scop.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrArgument;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopBuilder;
import passbook.scop.ScopBuilder.Declaration;
import passbook.scop.ScopContext;
import passbook.scop.ScopNames;
import passbook.scop.Statement;
import passbook.scop.Synthesis;
import passbook.scop.build.SyntheticFunction.Body;

/** Gives the statements of a built SCoP their arrays and accesses, scalar ones included. */
public final class SyntheticModel {
  private final SyntheticFunction function;
  private final List<Declaration> declarations;
  private final Map<Key, ScopArray> arrays = new LinkedHashMap<>();
  private final ScopNames names;

  private record Key(IrValue base, ScopArray.Kind kind) {}

  public SyntheticModel(SyntheticFunction function, List<Declaration> declarations) {
    this.function = function;
    this.declarations = declarations;
    names =
        new ScopNames(
            function.region().function().arguments().stream()
                .filter(argument -> argument.type().isPointer())
                .map(IrArgument::name)
                .toList());
  }

  public Scop scop() {
    List<IslMap> schedules =
        Schedules.padded(declarations.stream().map(Declaration::schedule).toList());
    List<Statement> statements = new ArrayList<>();
    for (int index = 0; index < declarations.size(); index++) {
      Declaration declaration = declarations.get(index);
      Body body = function.bodies().get(index);
      statements.add(
          new Statement(
              declaration.domain().name(),
              declaration.domain(),
              schedules.get(index),
              List.of(body.block()),
              null,
              body.headers(),
              body.instructions(),
              accesses(declaration, body)));
    }
    ScopBuilder.require(
        Schedules.of(statements).isInjective(),
        "two statement instances are scheduled at the same time");
    Synthesis addresses =
        (value, block) ->
            value.type().isPointer() ? Optional.of(value.reference()) : Optional.empty();
    Scop scop =
        new Scop(
            function.region(),
            context(),
            List.copyOf(arrays.values()),
            statements,
            false,
            new Guard(List.of(), statements),
            List.of(),
            List.of(),
            addresses);
    requireScalarsWrittenFirst(scop);
    return scop;
  }

  private ScopContext context() {
    List<ScopContext.Parameter> parameters = new ArrayList<>();
    function
        .parameters()
        .forEach(
            (name, value) ->
                parameters.add(new ScopContext.Parameter(name, value.reference(), value)));
    IslSet all =
        IslSet.parse("[" + String.join(", ", function.parameters().keySet()) + "] -> { : }");
    return new ScopContext(parameters, all, all, all.empty(), all);
  }

  private List<Access> accesses(Declaration declaration, Body body) {
    List<Access> accesses = new ArrayList<>();
    for (int index = 0; index < body.steps().size(); index++) {
      IrInstruction instruction = body.instructions().get(index);
      IslMap element = body.steps().get(index).element();
      if (instruction.is(IrOpcode.PHI)) {
        accesses.add(scalar(Access.Kind.READ, ScopArray.Kind.PHI, instruction, declaration));
      } else {
        instruction.operands().forEach(operand -> read(operand, declaration, body, accesses));
      }
      if (element != null) {
        boolean loads = instruction.is(IrOpcode.LOAD);
        accesses.add(
            Access.of(
                loads ? Access.Kind.READ : Access.Kind.MUST_WRITE,
                array(element),
                element,
                instruction,
                loads ? instruction : instruction.operand(0)));
      }
      if (isUsedElsewhere(instruction)) {
        accesses.add(
            scalar(Access.Kind.MUST_WRITE, ScopArray.Kind.VALUE, instruction, declaration));
      }
    }
    declaration
        .incoming()
        .forEach(
            (name, operand) -> {
              IrValue phi = function.value(name);
              ScopBuilder.require(
                  phi instanceof IrInstruction instruction && instruction.is(IrOpcode.PHI),
                  name + " is not a PHI");
              read(function.value(operand), declaration, body, accesses);
              accesses.add(
                  scalar(Access.Kind.MUST_WRITE, ScopArray.Kind.PHI, phi, declaration)
                      .withIncoming(
                          List.of(new Access.Incoming(body.block(), function.value(operand)))));
            });
    return accesses;
  }

  private void read(IrValue operand, Declaration declaration, Body body, List<Access> accesses) {
    if (operand instanceof IrConstant
        || operand.type().isPointer()
        || body.instructions().contains(operand)) {
      return;
    }
    Access read = scalar(Access.Kind.READ, ScopArray.Kind.VALUE, operand, declaration);
    if (!accesses.contains(read)) {
      accesses.add(read);
    }
  }

  /** A PHI uses a value in the statement that sends it. */
  private boolean isUsedElsewhere(IrInstruction value) {
    for (IrInstruction user : function.region().function().users(value)) {
      for (int index = 0; index < user.operands().size(); index++) {
        IrBlock place = user.is(IrOpcode.PHI) ? user.blocks().get(index) : user.block();
        if (user.operand(index).equals(value) && !place.equals(value.block())) {
          return true;
        }
      }
    }
    return false;
  }

  private Access scalar(
      Access.Kind kind, ScopArray.Kind storage, IrValue value, Declaration declaration) {
    ScopArray array =
        arrays.computeIfAbsent(
            new Key(value, storage),
            key ->
                ScopArray.scalar(
                    names.claimArray(value, storage, 0), storage, value, IrLayout.DEFAULT));
    IslMap relation =
        IslMap.fromDomainAndRange(
            declaration.domain().universe(), IslSet.parse("{ " + array.name() + "[] }"));
    boolean valueRead = kind == Access.Kind.READ && storage == ScopArray.Kind.VALUE;
    return Access.of(kind, array, relation, valueRead ? null : (IrInstruction) value, value);
  }

  private ScopArray array(IslMap element) {
    IrValue base = function.address(element);
    List<String> sizes = Collections.nCopies(element.outputDimensions(), "*");
    ScopArray array =
        arrays.computeIfAbsent(
            new Key(base, ScopArray.Kind.ARRAY),
            key ->
                new ScopArray(
                    element.rangeName(), key.kind(), base, IrType.DOUBLE, Double.BYTES, sizes));
    ScopBuilder.require(
        array.sizes().equals(sizes),
        array.name()
            + " is used with "
            + array.sizes().size()
            + " and with "
            + sizes.size()
            + " subscripts");
    return array;
  }

  /** In a real function, dominance guarantees this. */
  private static void requireScalarsWrittenFirst(Scop scop) {
    IslUnionMap schedule = Schedules.of(scop.statements());
    IslUnionMap reads =
        Schedules.accesses(
            scop,
            access ->
                access.isRead()
                    && access.array().isScalar()
                    && scop.contains(access.array().base()));
    IslUnionMap writes = Schedules.accesses(scop, Access::isWrite);
    IslUnionMap written = schedule.lexGreater(schedule).applyRange(writes);
    IslUnionMap early = reads.subtract(written);
    ScopBuilder.require(
        early.isEmpty(), "a scalar is read before any statement has written it: " + early);
  }
}
