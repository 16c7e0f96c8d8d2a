package passbook.scop.bridge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Field;
import passbook.graph.Types;
import passbook.ir.IrValue;

/**
 * Something that is settled before a method's first statement runs, and so is an argument of its
 * function in the IR. It prints as the user would say it.
 */
public sealed interface JavaInput {
  /** The descriptor of its type. */
  String type();

  /** The receiver, if there is one, has the index 0. */
  record Parameter(int index, String name, String type) implements JavaInput {
    @Override
    public String toString() {
      return name;
    }
  }

  /**
   * The value of a field that the method does not write.
   *
   * @param owner null for a static field
   */
  record FieldValue(@Nullable JavaInput owner, Field field) implements JavaInput {
    @Override
    public String type() {
      return field.descriptor();
    }

    @Override
    public String toString() {
      return owner == null || owner.toString().equals("this")
          ? field.name()
          : owner + "." + field.name();
    }
  }

  /** A field that the method writes. It is passed as an array of one element. */
  record FieldCell(FieldValue value) implements JavaInput {
    @Override
    public String type() {
      return "[" + value.type();
    }

    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** The length of an array; at depth 1, of its shortest row; and so on. */
  record Length(JavaInput array, int depth) implements JavaInput {
    @Override
    public String type() {
      return "I";
    }

    @Override
    public String toString() {
      return array + "[0]".repeat(depth) + ".length";
    }
  }

  /**
   * An array that the method makes outside its loops.
   *
   * @param node tells it from others like it
   * @param lengths constants, arguments or instructions of the entry block
   */
  record NewArray(int node, String name, String type, List<IrValue> lengths) implements JavaInput {
    @Override
    public String toString() {
      return name.isEmpty() ? "new " + Types.javaName(type) : name;
    }
  }
}
