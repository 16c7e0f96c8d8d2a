package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.scop.ScopArray;
import passbook.scop.ScopNames;
import passbook.scop.ScopRegion;
import passbook.scop.detect.ArrayReference;
import passbook.scop.scev.Scev;

/** The arrays and scalars of a SCoP, numbered in the order in which they are first needed. */
final class ArrayTable {
  private record Key(IrValue base, ScopArray.Kind kind) {}

  private final Map<Key, ScopArray> arrays = new LinkedHashMap<>();
  private final Map<IrValue, ArrayLayout> layouts = new HashMap<>();
  private final ScopNames names = new ScopNames(List.of());
  private final ScopRegion region;

  ArrayTable(ScopRegion region, List<PendingStatement> drafts) {
    this.region = region;
    List<PendingStatement.Need> needs =
        drafts.stream().flatMap(draft -> draft.needs().stream()).toList();
    needs.forEach(this::include);
    AccessCollector.exitPhis(region).forEach(phi -> create(new Key(phi, ScopArray.Kind.EXIT_PHI)));
    needs.forEach(need -> create(new Key(need.base(), need.storage())));
  }

  List<ScopArray> all() {
    return List.copyOf(arrays.values());
  }

  ScopArray array(PendingStatement.Need need) {
    return requireNonNull(arrays.get(new Key(need.base(), need.storage())));
  }

  ArrayLayout layout(IrValue base) {
    return requireNonNull(layouts.get(base));
  }

  private void include(PendingStatement.Need need) {
    ArrayReference reference = need.reference();
    if (reference == null) {
      return;
    }
    IrInstruction access = requireNonNull(need.instruction());

    layouts
        .computeIfAbsent(
            need.base(), unused -> new ArrayLayout(region.function().layout(), reference))
        .include(reference, access);
  }

  private void create(Key key) {
    if (arrays.containsKey(key)) {
      return;
    }
    String name = names.claimArray(key.base(), key.kind(), arrays.size());
    if (key.kind() == ScopArray.Kind.ARRAY) {
      ArrayLayout layout = layout(key.base());
      List<String> sizes =
          Stream.concat(
                  Collections.nCopies(layout.rowLevels() + 1, "*").stream(),
                  layout.innerSizes().stream().map(Scev::toString))
              .toList();
      arrays.put(
          key,
          new ScopArray(
              name,
              key.kind(),
              key.base(),
              layout.elementType(),
              layout.elementSize(),
              sizes,
              layout.rowLevels()));
    } else {
      arrays.put(key, ScopArray.scalar(name, key.kind(), key.base(), region.function().layout()));
    }
  }
}
