package passbook.loop.code;

import static passbook.isl.AstExpression.Operator.DIVIDE;
import static passbook.isl.AstExpression.Operator.FLOOR_DIVIDE;
import static passbook.isl.AstExpression.Operator.MIN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.isl.AstExpression;
import passbook.isl.AstExpression.Applied;
import passbook.isl.AstExpression.Constant;
import passbook.isl.AstExpression.Name;
import passbook.isl.AstNode;
import passbook.isl.AstNode.For;
import passbook.isl.AstNode.If;
import passbook.isl.AstNode.Instance;

/**
 * Has isl's loops, which count timepoints upwards, count what the user's did. So a loop may start
 * at 1, step by 2 or run downwards again, and a loop over tiles steps by their size.
 *
 * @param counters gives the values of the user's counters in an instance
 */
record Renaming(Function<Instance, List<AstExpression>> counters) {
  List<AstNode> apply(List<AstNode> nodes) {
    List<AstNode> renamed = new ArrayList<>();
    for (AstNode node : nodes) {
      if (node instanceof For loop) {
        renamed.addAll(loop(loop));
      } else if (node instanceof If test) {
        renamed.add(new If(test.condition(), apply(test.then()), apply(test.otherwise())));
      } else {
        renamed.add(node);
      }
    }
    return renamed;
  }

  private List<AstNode> loop(For loop) {
    String name = loop.counter();
    if (Affine.of(loop.first()).equals(Affine.of(loop.last()))) {
      Affine only = Affine.of(loop.first());
      return apply(mapped(loop.body(), each -> Affine.replace(each, name, 1, only)));
    }
    Affine self = Affine.of(new Name(name));
    long common =
        descendants(loop.body())
            .flatMap(this::expressions)
            .mapToLong(each -> Affine.commonFactor(each, name))
            .reduce(0, Affine::gcd);
    Affine wanted = counter(loop, common).orElse(self.times(Math.max(1, common)));
    long factor = wanted.coefficient(name);
    Affine rest = wanted.minus(self.times(factor));
    return List.of(
        new For(
            name,
            loop.dimension(),
            Affine.of(loop.first()).times(factor).plus(rest).expression(),
            lastMultiple(loop.last(), Math.abs(factor))
                .times(Long.signum(factor))
                .plus(rest)
                .expression(),
            loop.step() * factor,
            apply(
                mapped(
                    loop.body(), each -> Affine.replace(each, name, factor, self.minus(rest))))));
  }

  /** The simplest of the user's counters that this loop and those around it settle. */
  private Optional<Affine> counter(For loop, long commonFactor) {
    List<String> inner =
        descendants(loop.body())
            .filter(For.class::isInstance)
            .map(each -> ((For) each).counter())
            .toList();
    return instances(loop.body())
        .flatMap(instance -> counters.apply(instance).stream())
        .filter(value -> inner.stream().noneMatch(other -> Affine.mentions(value, other)))
        .map(Affine::of)
        .filter(sum -> sum.terms().keySet().stream().allMatch(Name.class::isInstance))
        .filter(sum -> sum.coefficient(loop.counter()) != 0)
        .filter(sum -> commonFactor % sum.coefficient(loop.counter()) == 0)
        .min(Comparator.comparingInt(sum -> sum.terms().size()));
  }

  /** To a counter that goes by 64, {@code 64 * floor(x / 64)} and {@code x} are the same bound. */
  private static Affine lastMultiple(AstExpression last, long factor) {
    if (last instanceof Applied applied) {
      if (applied.operator() == MIN) {
        return Affine.of(
            new Applied(
                MIN,
                applied.operands().stream()
                    .map(each -> lastMultiple(each, factor).expression())
                    .toList()));
      } else if ((applied.operator() == FLOOR_DIVIDE || applied.operator() == DIVIDE)
          && applied.operands().get(1).equals(new Constant(factor))) {
        return Affine.of(applied.operands().get(0));
      }
    }
    return Affine.of(last).times(factor);
  }

  private Stream<AstExpression> expressions(AstNode node) {
    if (node instanceof For loop) {
      return Stream.of(loop.first(), loop.last());
    }
    return node instanceof If test
        ? Stream.of(test.condition())
        : ((Instance) node).point().stream();
  }

  private static List<AstNode> mapped(List<AstNode> nodes, UnaryOperator<AstExpression> change) {
    List<AstNode> changed = new ArrayList<>();
    for (AstNode node : nodes) {
      if (node instanceof For loop) {
        changed.add(
            new For(
                loop.counter(),
                loop.dimension(),
                change.apply(loop.first()),
                change.apply(loop.last()),
                loop.step(),
                mapped(loop.body(), change)));
      } else if (node instanceof If test) {
        changed.add(
            new If(
                change.apply(test.condition()),
                mapped(test.then(), change),
                mapped(test.otherwise(), change)));
      } else if (node instanceof Instance instance) {
        changed.add(new Instance(instance.name(), instance.point().stream().map(change).toList()));
      }
    }
    return changed;
  }

  /** Some nodes and all inside them, in the order of the text. */
  static Stream<AstNode> descendants(List<AstNode> nodes) {
    return nodes.stream()
        .flatMap(node -> Stream.concat(Stream.of(node), descendants(children(node))));
  }

  static Stream<Instance> instances(List<AstNode> nodes) {
    return descendants(nodes).filter(Instance.class::isInstance).map(Instance.class::cast);
  }

  private static List<AstNode> children(AstNode node) {
    if (node instanceof If test) {
      return Stream.concat(test.then().stream(), test.otherwise().stream()).toList();
    }
    return node instanceof For loop ? loop.body() : List.of();
  }
}
