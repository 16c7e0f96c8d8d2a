package passbook.bench.growth;

import passbook.source.SourceText;

/**
 * The ways in which a loop kernel can be large. Each is made of reductions, which leave forwarding
 * a load to repeat and DeLICM a sum to map.
 */
enum KernelShape {
  /** Reductions one after another, over the same two arrays. */
  STATEMENTS {
    @Override
    SourceText text(int size) {
      return kernel(size, 1, 1);
    }
  },

  /** Reductions one after another, each over two arrays of its own. */
  ARRAYS {
    @Override
    SourceText text(int size) {
      return kernel(size, size, 1);
    }
  },

  /** One reduction, within more and more loops. */
  DEPTH {
    @Override
    SourceText text(int size) {
      return kernel(1, 1, size);
    }
  };

  private static final String OPEN_LOOP =
      """
      br label %before#
      before#:
      br label %loop#
      loop#:
      %i# = phi i64 [ 0, %before# ], [ %next#, %latch# ]
      """;

  private static final String CLOSE_LOOP =
      """
      br label %latch#
      latch#:
      %next# = add nsw i64 %i#, 1
      %again# = icmp slt i64 %next#, BOUND
      br i1 %again#, label %loop#, label %after#
      after#:
      """;

  private static final String REDUCTION =
      """
      %source# = getelementptr inbounds double, double* %inPAIR, i64 %i#
      %term# = load double, double* %source#
      br label %sum.loop#
      sum.loop#:
      %j# = phi i64 [ 0, %loop# ], [ %j.next#, %sum.loop# ]
      %sum# = phi double [ 0.0, %loop# ], [ %sum.next#, %sum.loop# ]
      %sum.next# = fadd double %sum#, %term#
      %j.next# = add nsw i64 %j#, 1
      %sum.again# = icmp slt i64 %j.next#, 4
      br i1 %sum.again#, label %sum.loop#, label %sum.end#
      sum.end#:
      %target# = getelementptr inbounds double, double* %outPAIR, i64 %i#
      store double %sum.next#, double* %target#
      """;

  /** The kernel as LLVM IR. Its usual size is 1. */
  abstract SourceText text(int size);

  private static SourceText kernel(int reductions, int pairs, int depth) {
    StringBuilder text = new StringBuilder("define void @run(i64 %n");
    for (int pair = 0; pair < pairs; pair++) {
      text.append(", double* noalias %in" + pair + ", double* noalias %out" + pair);
    }
    text.append(") {\nentry:\n");
    for (int level = 1; level < depth; level++) {
      text.append(OPEN_LOOP.replace("#", ".outer" + level));
    }
    for (int reduction = 0; reduction < reductions; reduction++) {
      text.append(
          (OPEN_LOOP + REDUCTION + CLOSE_LOOP)
              .replace("#", "." + reduction)
              .replace("PAIR", String.valueOf(reduction % pairs))
              .replace("BOUND", "%n"));
    }
    for (int level = depth - 1; level > 0; level--) {
      text.append(CLOSE_LOOP.replace("#", ".outer" + level).replace("BOUND", "2"));
    }
    return new SourceText("grown.ll", text + "br label %return\nreturn:\nret void\n}\n");
  }
}
