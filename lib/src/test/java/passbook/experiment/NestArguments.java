package passbook.experiment;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Arguments for a loop nest, in each of the shapes that a guard must tell apart. */
public enum NestArguments {
  DISTINCT,
  /** The last array is an earlier one, or a row of it. */
  SHARED,
  /** One row stands twice, and another in two matrices. */
  SHARED_ROWS,
  SHORT,
  NULL;

  static final String PARAMETERS =
      "int n, double[][] a, double[][] b, double[] x, double[] y, double[] flat, int[] counts";

  /**
   * Each int is {@code n}. An array has one element more than that, or enough for a flat matrix if
   * it comes after the fifth parameter or the method's name starts with "flat".
   */
  public Object[] of(Method method, int n, long seed) {
    Random random = new Random(seed);
    Class<?>[] types = method.getParameterTypes();
    Object[] values = new Object[types.length];
    List<Integer> arrays = new ArrayList<>();
    for (int index = 0; index < types.length; index++) {
      boolean isFlat = index >= 5 || method.getName().startsWith("flat");
      values[index] =
          types[index] == int.class
              ? n
              : filled(types[index], isFlat ? (n + 2) * (n + 2) : n + 1, random);
      if (types[index].isArray()) {
        arrays.add(index);
      }
    }
    if (!arrays.isEmpty()) {
      reshape(values, arrays, random);
    }
    return values;
  }

  private void reshape(Object[] values, List<Integer> arrays, Random random) {
    int victim = arrays.get(random.nextInt(arrays.size()));
    Object[] holder = values;
    if (values[victim] instanceof Object[] rows && (this == SHARED_ROWS || random.nextBoolean())) {
      holder = rows;
      victim = random.nextInt(rows.length);
    }
    Class<?> type = holder[victim].getClass();
    List<Object> alike = new ArrayList<>();
    for (int index : arrays) {
      alike.add(values[index]);
      if (values[index] instanceof Object[] rows) {
        alike.add(rows[random.nextInt(rows.length)]);
      }
    }
    alike.removeIf(other -> other.getClass() != type);
    switch (this) {
      case DISTINCT -> {}
      case SHARED, SHARED_ROWS -> holder[victim] = alike.get(random.nextInt(alike.size()));
      case SHORT -> holder[victim] = filled(type, Array.getLength(holder[victim]) / 2, random);
      case NULL -> holder[victim] = null;
    }
  }

  private static Object filled(Class<?> type, int length, Random random) {
    if (!type.isArray()) {
      return Array.get(filled(type.arrayType(), 1, random), 0);
    }
    Class<?> element = type.getComponentType();
    Object array = Array.newInstance(element, length);
    for (int index = 0; index < length; index++) {
      if (element.isArray()) {
        Array.set(array, index, filled(element, length, random));
      } else if (element == boolean.class) {
        Array.setBoolean(array, index, random.nextBoolean());
      } else if (element == char.class) {
        Array.setChar(array, index, (char) random.nextInt());
      } else if (element == float.class || element == double.class) {
        Array.setFloat(array, index, 4 * random.nextFloat() - 1);
      } else {
        Array.setByte(array, index, (byte) random.nextInt());
      }
    }
    return array;
  }

  /**
   * What the JVM makes of a static method: its result or its exception, and the arrays afterwards.
   */
  public static String onJvm(Method method, Object[] arguments) throws IllegalAccessException {
    if (!Modifier.isStatic(method.getModifiers())) {
      throw new IllegalArgumentException(method + " is not static");
    }
    method.setAccessible(true);
    try {
      return ending(method.invoke(null, arguments), null, arguments);
    } catch (InvocationTargetException thrown) {
      return ending(null, thrown.getCause(), arguments);
    }
  }

  public static String ending(Object value, Throwable thrown, Object[] arguments) {
    return Arrays.deepToString(
        new Object[] {value, thrown == null ? "" : thrown.getClass(), arguments});
  }
}
