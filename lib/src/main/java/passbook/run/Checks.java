package passbook.run;

import org.jspecify.annotations.Nullable;

/** The JVM's run-time checks, with its exceptions. */
final class Checks {
  private Checks() {}

  static void bounds(long index, long length) {
    if (index < 0 || index >= length) {
      throw new ArrayIndexOutOfBoundsException(
          "Index " + index + " out of bounds for length " + length);
    }
  }

  static void character(long value) {
    boolean isSurrogate = value >= Character.MIN_SURROGATE && value <= Character.MAX_SURROGATE;
    if (value < 0 || value > Character.MAX_CODE_POINT || isSurrogate) {
      throw new BrilError(value + " is not the number of a character");
    }
  }

  static void divisor(long value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
  }

  static void store(Object array, @Nullable Object value) {
    if (value != null && !array.getClass().getComponentType().isInstance(value)) {
      throw new ArrayStoreException(value.getClass().getName());
    }
  }

  static Action cast(Class<?> type, int input, int result) {
    return frame -> {
      Object value = frame.objects[input];
      if (value != null && !type.isInstance(value)) {
        throw new ClassCastException(
            value.getClass() + " cannot be cast to class " + type.getName());
      }
      frame.objects[result] = value;
    };
  }
}
