package passbook.dataflow;

import java.lang.reflect.Modifier;
import java.util.*;
import org.jspecify.annotations.Nullable;
import passbook.source.PassbookException;

/** Keeps the solver's facts apart from those that a user's functions can change. */
final class Copies {
  private Copies() {}

  /** A copy of a fact that comes from the user, if it is fit to be one. */
  static <F> F checked(@Nullable F fact, String what) {
    if (fact == null) {
      throw new PassbookException(what + " is null, which is not a fact");
    } else if (!fact.getClass().isArray() && !hasEquals(fact.getClass())) {
      throw new PassbookException(
          (what + " is of the class " + fact.getClass().getSimpleName())
              + ", which has no equals to tell whether it has changed; use a record, a set or a map");
    }
    return of(fact);
  }

  private static boolean hasEquals(Class<?> type) {
    try {
      return type.getMethod("equals", Object.class).getDeclaringClass() != Object.class;
    } catch (NoSuchMethodException impossible) {
      throw new LinkageError(type.getName(), impossible);
    }
  }

  /** A copy that can be changed, of one of Java's usual collections. Anything else, as it is. */
  @SuppressWarnings("unchecked") // The copy has every type by which a user can name the original.
  static <F> F of(F fact) {
    Object copy = copy(fact);
    Class<?> type = fact.getClass();
    boolean isNameless =
        !Modifier.isPublic(type.getModifiers()) && type.getPackageName().equals("java.util");
    return isNameless || type.isInstance(copy) ? (F) copy : fact;
  }

  /** A copy that is sure to be one. */
  static <S extends Set<?>> S ofSet(S set) {
    S copy = of(set);
    if (copy == set) {
      throw new PassbookException(
          "cannot copy a set of the class "
              + set.getClass().getName()
              + "; use Set.of, a HashSet, a TreeSet or an EnumSet");
    }
    return copy;
  }

  @SuppressWarnings("unchecked") // Elements are replaced only by their own copies.
  private static Object copy(Object fact) {
    if (fact instanceof BitSet bits) {
      return bits.clone();
    } else if (fact instanceof EnumSet<?> set) {
      return set.clone();
    } else if (fact instanceof SortedSet<?> set) {
      return new TreeSet<>(set);
    } else if (fact instanceof Set<?> set) {
      return new LinkedHashSet<>(set);
    } else if (fact instanceof List<?> list) {
      List<Object> copy =
          list instanceof LinkedList<?> linked
              ? (List<Object>) linked.clone()
              : new ArrayList<>(list);
      copy.replaceAll(element -> element == null ? null : of(element));
      return copy;
    } else if (fact instanceof Map<?, ?> map) {
      Map<?, Object> copy = copyOf((Map<?, Object>) map);
      copy.replaceAll((key, value) -> value == null ? null : of(value));
      return copy;
    }
    return fact;
  }

  private static <K> Map<?, Object> copyOf(Map<K, Object> map) {
    if (map instanceof EnumMap<?, Object> byConstant) {
      return byConstant.clone();
    }
    return map instanceof SortedMap<K, Object> sorted
        ? new TreeMap<>(sorted)
        : new LinkedHashMap<>(map);
  }

  /** A number that changes with the fact. */
  static int fingerprint(Object fact) {
    return Arrays.deepHashCode(new Object[] {fact});
  }
}
