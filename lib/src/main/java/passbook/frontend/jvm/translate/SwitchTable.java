package passbook.frontend.jvm.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;

/** Either kind of switch instruction: one target for each key, then the default. */
record SwitchTable(Ints keys, List<LabelNode> targets) {
  static boolean isSwitch(AbstractInsnNode instruction) {
    return instruction instanceof TableSwitchInsnNode
        || instruction instanceof LookupSwitchInsnNode;
  }

  static SwitchTable of(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return of(index -> table.min + index, table.labels, table.dflt);
    }
    LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instruction;
    return of(lookup.keys::get, lookup.labels, lookup.dflt);
  }

  private static SwitchTable of(
      IntUnaryOperator keyAt, List<LabelNode> labels, LabelNode otherwise) {
    IntList keys = new IntList();
    List<LabelNode> targets = new ArrayList<>();
    for (int index = 0; index < labels.size(); index++) {
      if (index > 0 && keyAt.applyAsInt(index - 1) >= keyAt.applyAsInt(index)) {
        throw UnreadableCode.invalid("the keys of a switch do not rise");
      } else if (!labels.get(index).equals(otherwise)) {
        keys.add(keyAt.applyAsInt(index));
        targets.add(labels.get(index));
      }
    }
    targets.add(otherwise);
    return new SwitchTable(keys.toInts(), targets);
  }
}
