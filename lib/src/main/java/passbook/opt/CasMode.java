package passbook.opt;

import java.util.Map;
import passbook.graph.CasDecision;
import passbook.graph.CasDecision.Reason;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.FieldLayout;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Types;
import passbook.graph.ValueType;
import passbook.graph.analysis.ValueTypes;
import passbook.source.Spelling;

/** How far a compare-and-swap is narrowed. What it writes and how it orders are separate facts. */
public enum CasMode implements CasRule {
  /** Never narrows. */
  ANY,
  /** Names the field, and keeps a fence unless the order is plain. */
  NARROW,
  /** Names the field and kills nothing else, as Graal did in 2013. Other threads can tell. */
  UNFENCED;

  @Override
  public CasDecision decide(Graph graph, Node cas) {
    if (this == ANY) {
      return CasDecision.unchanged(cas, Reason.NOT_ASKED);
    }
    CasDecision found =
        cas.location() == Location.ANY
            ? findField(graph, cas)
            : CasDecision.unchanged(cas, Reason.ALREADY_NAMED);
    return this == UNFENCED && found.location() != Location.ANY
        ? new CasDecision(cas, found.location(), false, found.reason())
        : found;
  }

  private static CasDecision findField(Graph graph, Node cas) {
    Detail.Swap swap = (Detail.Swap) cas.op().detail();
    Op offset = graph.node(cas.input(1)).op();
    Field named = offset.detail() instanceof Detail.StaticFinal value ? value.offsetOf() : null;
    Number number = offset.number();
    if (named == null && number == null) {
      return CasDecision.unchanged(cas, Reason.UNKNOWN_OFFSET);
    } else if (named == null ? !swap.statedLayout() : swap.displacement() != 0) {
      return CasDecision.unchanged(cas, Reason.FOREIGN_OFFSET);
    }
    ValueType type = ValueTypes.of(graph, cas.input(0));
    if (type.isArray() || type.equals(ValueType.UNKNOWN)) {
      return CasDecision.unchanged(cas, type.isArray() ? Reason.ARRAY : Reason.UNKNOWN_TYPE);
    }
    Map<Long, Field> fields =
        graph.program().layout().fieldsOf(Types.internalName(type.descriptor()));
    Field field = number == null ? named : fields.get(number.longValue() + swap.displacement());
    if (field == null || !fields.containsValue(field)) {
      return CasDecision.unchanged(cas, Reason.NO_FIELD);
    }
    // A byte or a char is an int on the stack, but swapping an int there would hit its neighbours.
    return field.kind() == swap.values() && FieldLayout.sizeOf(field) == swap.values().bytes()
        ? new CasDecision(cas, field, swap.fence(), Reason.NARROWED)
        : CasDecision.unchanged(cas, Reason.WRONG_KIND);
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
