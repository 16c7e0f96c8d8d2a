package passbook.loop.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.isl.AstExpression;
import passbook.scop.Scop;
import passbook.scop.ScopArray;

/** Writes the elements of arrays, starting from the rows and elements that locals hold already. */
final class Elements {
  /** An element; or with fewer subscripts, a row. */
  record Place(ScopArray array, List<AstExpression> subscripts) {
    Place row(int depth) {
      return new Place(array, subscripts.subList(0, depth));
    }
  }

  private final Scop scop;
  private final MethodInputs inputs;
  private final Prologue prologue;
  private final Indices indices;
  private final Map<Place, Java> held = new HashMap<>();

  Elements(Scop scop, MethodInputs inputs, Prologue prologue, Indices indices) {
    this.scop = scop;
    this.inputs = inputs;
    this.prologue = prologue;
    this.indices = indices;
  }

  Java write(Place place) {
    ScopArray array = place.array();
    List<AstExpression> subscripts = place.subscripts();
    if (held.containsKey(place)) {
      return held.get(place);
    } else if (subscripts.isEmpty() || inputs.isField(array)) {
      return inputs.array(array);
    }
    int last = Math.min(subscripts.size(), inputs.depth(array)) - 1;
    Java index = indices.exact(subscripts.get(last));
    for (int inner = last + 1; inner < subscripts.size(); inner++) {
      // This may wrap round on the way, but ends in bounds.
      Java size =
          prologue
              .formulas()
              .write(
                  scop.synthesis().formula(array.sizes().get(inner)).orElseThrow(), Integer.SIZE);
      index = index.with("*", size, "int").with("+", indices.exact(subscripts.get(inner)), "int");
    }
    return write(place.row(last)).at(index);
  }

  boolean isHeld(Place place) {
    return held.containsKey(place);
  }

  void hold(Place place, Lines lines) {
    String array = inputs.array(place.array()).text().replaceFirst(".*\\.", "");
    boolean isRow = place.subscripts().size() < place.array().sizes().size();
    held.put(place, lines.keep(array + (isRow ? "Row" : "Value"), write(place)));
  }

  void release(Set<Place> places) {
    held.keySet().removeAll(places);
  }
}
