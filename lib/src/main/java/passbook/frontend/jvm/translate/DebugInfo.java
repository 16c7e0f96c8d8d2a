package passbook.frontend.jvm.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** A method's line numbers and variable names, where its compiler kept them. */
public final class DebugInfo {
  private final InsnList instructions;
  private final int[] lines;
  private final Map<Integer, List<LocalVariableNode>> variables = new HashMap<>();

  DebugInfo(MethodNode code) {
    instructions = code.instructions;
    lines = new int[instructions.size()];
    int line = 0;
    int index = 0;
    for (AbstractInsnNode instruction : instructions) {
      if (instruction instanceof LineNumberNode marker) {
        line = marker.line;
        lines[instructions.indexOf(marker.start)] = line;
      }
      lines[index++] = line;
    }
    for (LocalVariableNode variable : variablesOf(code)) {
      variables.computeIfAbsent(variable.index, slot -> new ArrayList<>()).add(variable);
    }
  }

  public static List<LocalVariableNode> variablesOf(MethodNode code) {
    return Objects.requireNonNullElseGet(code.localVariables, ArrayList::new);
  }

  int line(int position) {
    return lines[position];
  }

  /** The name of a slot at a position, or the empty string. */
  String variable(int slot, int position) {
    String name = "";
    for (LocalVariableNode variable : variables.getOrDefault(slot, List.of())) {
      int end = instructions.indexOf(variable.end);
      // A scope that ends just here gives way to one that starts here.
      if (instructions.indexOf(variable.start) <= position
          && (position < end || (position == end && name.isEmpty()))) {
        name = variable.name;
      }
    }
    return name;
  }
}
