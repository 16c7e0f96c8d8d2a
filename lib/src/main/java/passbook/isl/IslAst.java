package passbook.isl;

import static passbook.isl.AstExpression.Operator.ADD;
import static passbook.isl.AstExpression.Operator.AND;
import static passbook.isl.AstExpression.Operator.AT_LEAST;
import static passbook.isl.AstExpression.Operator.AT_MOST;
import static passbook.isl.AstExpression.Operator.CHOOSE;
import static passbook.isl.AstExpression.Operator.DIVIDE;
import static passbook.isl.AstExpression.Operator.EQUAL;
import static passbook.isl.AstExpression.Operator.FLOOR_DIVIDE;
import static passbook.isl.AstExpression.Operator.GREATER;
import static passbook.isl.AstExpression.Operator.LESS;
import static passbook.isl.AstExpression.Operator.MAX;
import static passbook.isl.AstExpression.Operator.MIN;
import static passbook.isl.AstExpression.Operator.MULTIPLY;
import static passbook.isl.AstExpression.Operator.NEGATE;
import static passbook.isl.AstExpression.Operator.OR;
import static passbook.isl.AstExpression.Operator.REMAINDER;
import static passbook.isl.AstExpression.Operator.SUBTRACT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import passbook.isl.AstExpression.Applied;
import passbook.isl.AstExpression.Constant;
import passbook.isl.AstExpression.Name;
import passbook.isl.AstExpression.Operator;
import passbook.source.Internal;

/** isl's code generator. Each answer holds for the values of the parameters in a context. */
@Internal
public final class IslAst {
  // The values of isl_ast_node_type and isl_ast_expr_type.
  private static final int FOR = 1;
  private static final int IF = 2;
  private static final int BLOCK = 3;
  private static final int OPERATION = 0;
  private static final int IDENTIFIER = 1;

  /** By isl_ast_expr_op_type, which tells more kinds apart than Java needs. */
  private static final List<Operator> OPERATORS =
      List.of(
          AND,
          AND,
          OR,
          OR,
          MAX,
          MIN,
          NEGATE,
          ADD,
          SUBTRACT,
          MULTIPLY,
          DIVIDE,
          FLOOR_DIVIDE,
          DIVIDE,
          REMAINDER,
          REMAINDER,
          CHOOSE,
          CHOOSE,
          EQUAL,
          AT_MOST,
          LESS,
          AT_LEAST,
          GREATER);

  private final Call call;

  private IslAst(Call call) {
    this.call = call;
  }

  /** Loops that run the points of a schedule's domain in its order. */
  public static List<AstNode> loops(IslUnionMap schedule, IslSet context) {
    try (Call call = Call.start()) {
      long root =
          built(
              call,
              context,
              build -> LibLoops.isl_ast_build_node_from_schedule_map(build, call.give(schedule)));
      return new IslAst(call).nodes(root);
    }
  }

  /** The test that the parameters lie in a set. */
  public static AstExpression test(IslSet values, IslSet context) {
    IslSet all = context.alignParams(values);
    IslSet aligned = values.alignParams(all);
    try (Call call = Call.start()) {
      return new IslAst(call)
          .expression(
              built(
                  call,
                  all,
                  build -> LibLoops.isl_ast_build_expr_from_set(build, call.give(aligned))));
    }
  }

  /** The least value in a set of one dimension, where it has one. */
  public static AstExpression least(IslSet values, IslSet context) {
    return extreme(values, context, set -> LibLoops.isl_set_dim_min(set, 0));
  }

  /** The greatest value in a set of one dimension, where it has one. */
  public static AstExpression greatest(IslSet values, IslSet context) {
    return extreme(values, context, set -> LibLoops.isl_set_dim_max(set, 0));
  }

  private static AstExpression extreme(IslSet values, IslSet context, LongUnaryOperator function) {
    IslSet where = context.intersect(values.params());
    IslSet aligned = values.intersectParams(where).alignParams(where);
    try (Call call = Call.start()) {
      return new IslAst(call)
          .expression(
              built(
                  call,
                  where,
                  build ->
                      LibLoops.isl_ast_build_expr_from_pw_aff(
                          build, function.applyAsLong(call.give(aligned)))));
    }
  }

  private static long built(Call call, IslSet context, LongUnaryOperator work) {
    long build = call.checked(LibLoops.isl_ast_build_from_context(call.give(context)));
    try {
      return work.applyAsLong(build);
    } finally {
      LibLoops.isl_ast_build_free(build);
    }
  }

  /**
   * Frees the node, as {@link #expression} does. Both recurse no deeper than a schedule is long.
   */
  private List<AstNode> nodes(long node) {
    try {
      return switch (call.count(LibLoops.isl_ast_node_get_type(call.checked(node)))) {
        case FOR -> List.of(loop(node));
        case IF ->
            List.of(
                new AstNode.If(
                    expression(LibLoops.isl_ast_node_if_get_cond(node)),
                    nodes(LibLoops.isl_ast_node_if_get_then(node)),
                    call.truth(LibLoops.isl_ast_node_if_has_else(node))
                        ? nodes(LibLoops.isl_ast_node_if_get_else(node))
                        : List.of()));
        case BLOCK -> children(call.checked(LibLoops.isl_ast_node_block_get_children(node)));
        default -> List.of(instance(call.checked(LibLoops.isl_ast_node_user_get_expr(node))));
      };
    } finally {
      LibLoops.isl_ast_node_free(node);
    }
  }

  /** isl calls the counter of dimension 3 {@code c3}, and tests it against one bound. */
  private AstNode loop(long node) {
    String counter = ((Name) expression(LibLoops.isl_ast_node_for_get_iterator(node))).name();
    Applied test = (Applied) expression(LibLoops.isl_ast_node_for_get_cond(node));
    AstExpression bound = test.operands().get(1);
    return new AstNode.For(
        counter,
        Integer.parseInt(counter.replaceFirst("c(\\d+).*", "$1")),
        expression(LibLoops.isl_ast_node_for_get_init(node)),
        test.operator() == LESS ? SUBTRACT.of(bound, new Constant(1)) : bound,
        ((Constant) expression(LibLoops.isl_ast_node_for_get_inc(node))).value(),
        nodes(LibLoops.isl_ast_node_for_get_body(node)));
  }

  private List<AstNode> children(long list) {
    try {
      List<AstNode> all = new ArrayList<>();
      for (int index = 0; index < LibLoops.isl_ast_node_list_size(list); index++) {
        all.addAll(nodes(LibLoops.isl_ast_node_list_get_at(list, index)));
      }
      return all;
    } finally {
      LibLoops.isl_ast_node_list_free(list);
    }
  }

  private AstNode instance(long invocation) {
    try {
      List<AstExpression> parts = operands(invocation);
      return new AstNode.Instance(((Name) parts.get(0)).name(), parts.subList(1, parts.size()));
    } finally {
      LibLoops.isl_ast_expr_free(invocation);
    }
  }

  private AstExpression expression(long expression) {
    try {
      return switch (call.count(LibLoops.isl_ast_expr_get_type(call.checked(expression)))) {
        case OPERATION ->
            new Applied(
                OPERATORS.get(LibLoops.isl_ast_expr_get_op_type(expression)), operands(expression));
        case IDENTIFIER -> name(call.checked(LibLoops.isl_ast_expr_get_id(expression)));
        default -> constant(call.checked(LibLoops.isl_ast_expr_get_val(expression)));
      };
    } finally {
      LibLoops.isl_ast_expr_free(expression);
    }
  }

  private List<AstExpression> operands(long operation) {
    List<AstExpression> operands = new ArrayList<>();
    for (int index = 0; index < LibLoops.isl_ast_expr_get_op_n_arg(operation); index++) {
      operands.add(expression(LibLoops.isl_ast_expr_get_op_arg(operation, index)));
    }
    return List.copyOf(operands);
  }

  private static Name name(long id) {
    String name = LibLoops.isl_id_get_name(id);
    LibLoops.isl_id_free(id);
    return new Name(name);
  }

  private static Constant constant(long value) {
    boolean fits =
        LibIsl.isl_val_cmp_si(value, Long.MAX_VALUE) <= 0
            && LibIsl.isl_val_cmp_si(value, -Long.MAX_VALUE) >= 0;
    long number = fits ? LibIsl.isl_val_get_num_si(value) : 0;
    LibIsl.isl_val_free(value);
    if (!fits) {
      throw new IslException("the generated code needs a number of more than 64 bits");
    }
    return new Constant(number);
  }
}
