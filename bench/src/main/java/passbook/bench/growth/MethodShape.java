package passbook.bench.growth;

/** The ways in which a method can be large. The largest of each fits the JVM's 64 KB of code. */
enum MethodShape {
  /** One block of arithmetic, reads, writes and swaps. */
  LONG_BLOCK(15) {
    @Override
    void write(MethodWriter code, int size) {
      for (int step = 0; step < size; step++) {
        code.read(1, step % 3);
        code.add(0, 0, 1);
        code.write((step + 1) % 3, 0);
        if (step % 5 == 0) {
          code.compareAndSwap(step % 3, 0);
        }
      }
    }
  },

  /** Reads among conditional writes. Each read is used only at the end, so it may sink far. */
  READS_AND_WRITES(15) {
    @Override
    void write(MethodWriter code, int size) {
      readsAmongWrites(code, size, 3);
    }
  },

  /** Each field is read, then written in a branch, and the sum of the reads is used at the end. */
  LOCATIONS(10) {
    @Override
    void write(MethodWriter code, int size) {
      readsAmongWrites(code, size, size);
    }
  },

  /** One block that reads and swaps each of many fields. */
  SWAPS(10) {
    @Override
    void write(MethodWriter code, int size) {
      for (int field = 0; field < size; field++) {
        code.read(1, field);
        code.compareAndSwap(field, 1);
      }
    }
  },

  /** Loops within loops, each with a read and a write. */
  LOOP_NEST(3) {
    @Override
    void write(MethodWriter code, int size) {
      if (size > 0) {
        code.repeat(
            0,
            () -> {
              code.read(1, size % 3);
              code.add(0, 0, 1);
              write(code, size - 1);
              code.write((size + 1) % 3, 0);
            });
      }
    }
  },

  /** One switch, whose arms all read, write and assign. */
  SWITCH(10) {
    @Override
    void write(MethodWriter code, int size) {
      code.choose(
          size,
          arm -> {
            code.read(1, arm % 3);
            code.add(0, 0, 1);
            code.write((arm + 1) % 3, 0);
          });
      code.read(1, 0);
      code.add(0, 0, 1);
    }
  },

  /** Values that are all made before a loop and all used after it. */
  LIVE_VALUES(10) {
    @Override
    void write(MethodWriter code, int size) {
      for (int value = 1; value <= size; value++) {
        code.add(value, value - 1, 0);
        code.write(0, value);
      }
      code.repeat(0, () -> code.read(0, 1));
      for (int value = 1; value <= size; value++) {
        code.add(0, 0, value);
        code.write(0, 0);
      }
    }
  };

  final int usualSize;

  MethodShape(int usualSize) {
    this.usualSize = usualSize;
  }

  abstract void write(MethodWriter code, int size);

  private static void readsAmongWrites(MethodWriter code, int size, int fields) {
    code.add(2, 0, 0);
    for (int step = 0; step < size; step++) {
      int field = step % fields;
      code.read(1, field);
      code.add(2, 2, 1);
      code.ifPositive(0, () -> code.write(field, 0));
      code.add(0, 0, 0);
    }
    code.add(0, 0, 2);
  }
}
