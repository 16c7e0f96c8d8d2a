package passbook.view.draw;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import passbook.source.Interruption;

/** Boxes joined by arrows, laid out top down by ELK. */
public final class Diagram {
  static {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  /** More than the height of any box in a strip. */
  private static final int FAR = 1_000;

  /** A drawing in the diagram, on whose sides arrows start and end. */
  public record Box(ElkNode node, Drawing drawing) {
    /** A point on the top side, from 0 at the left to 1 at the right. */
    public ElkPort top(double fraction) {
      return port(PortSide.NORTH, drawing.width() * fraction, 0);
    }

    public ElkPort bottom(double fraction) {
      return port(PortSide.SOUTH, drawing.width() * fraction, drawing.height());
    }

    /** A point on the left side, some pixels down. */
    public ElkPort side(double down) {
      return port(PortSide.WEST, 0, down);
    }

    private ElkPort port(PortSide side, double left, double top) {
      for (ElkPort port : node.getPorts()) {
        if (port.getX() == Math.rint(left) && port.getY() == Math.rint(top)) {
          return port;
        }
      }
      ElkPort port = ElkGraphUtil.createPort(node);
      port.setProperty(LayeredOptions.PORT_SIDE, side);
      port.setLocation(Math.rint(left), Math.rint(top));
      return port;
    }
  }

  private record Arrow(ElkEdge edge, EdgeStyle style, boolean pointsUp, Subject subject) {}

  private final ElkNode root = ElkGraphUtil.createGraph();
  private final Map<ElkNode, Integer> strips = new LinkedHashMap<>();
  private final List<Box> boxes = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();

  public Diagram() {
    root.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
    root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
    root.setProperty(LayeredOptions.PADDING, new ElkPadding(3));
    root.setProperty(LayeredOptions.SPACING_NODE_NODE, 16.0);
    root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 22.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 12.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 8.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_NODE, 14.0);
  }

  public Box add(Drawing drawing) {
    ElkNode node = ElkGraphUtil.createNode(root);
    node.setDimensions(drawing.width(), drawing.height());
    node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
    Box box = new Box(node, drawing);
    boxes.add(box);
    return box;
  }

  /** Adds a box to a strip of the picture. Every box of a strip is above those of later ones. */
  public Box add(Drawing drawing, int strip) {
    Box box = add(drawing);
    strips.put(box.node, strip);
    return box;
  }

  /** Where each strip's first box is, once the diagram is laid out. */
  public SortedMap<Integer, Double> topsOfStrips() {
    SortedMap<Integer, Double> tops = new TreeMap<>();
    strips.forEach((node, strip) -> tops.merge(strip, node.getY(), Math::min));
    return tops;
  }

  public void arrow(ElkPort from, ElkPort to, EdgeStyle style) {
    arrow(from, to, style, Subject.NONE);
  }

  public void arrow(ElkPort from, ElkPort to, EdgeStyle style, Subject subject) {
    ElkEdge edge = ElkGraphUtil.createSimpleEdge(from, to);
    edge.setProperty(LayeredOptions.PRIORITY_STRAIGHTNESS, style == EdgeStyle.CONTROL ? 10 : 0);
    arrows.add(new Arrow(edge, style, false, subject));
  }

  /** An arrow that closes a loop. ELK is told its reverse, which keeps the loop's head on top. */
  public void backArrow(ElkPort from, ElkPort to, EdgeStyle style) {
    backArrow(from, to, style, Subject.NONE);
  }

  public void backArrow(ElkPort from, ElkPort to, EdgeStyle style, Subject subject) {
    arrows.add(new Arrow(ElkGraphUtil.createSimpleEdge(to, from), style, true, subject));
  }

  /** Keeps one box below another, with no arrow to show for it. */
  public void keepBelow(Box upper, Box lower) {
    ElkGraphUtil.createSimpleEdge(upper.bottom(0.5), lower.top(0.5));
  }

  /**
   * Tells ELK each box's layer, by its place: as low in its strip as its arrows allow. ELK's own
   * partitions would do, but they lay the same diagram out differently each time.
   */
  private void layerByStrips() {
    root.setProperty(LayeredOptions.LAYERING_STRATEGY, LayeringStrategy.INTERACTIVE);
    root.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
    // With hundreds of layers, the defaults are slower and give a wider picture.
    root.setProperty(LayeredOptions.THOROUGHNESS, 1);
    root.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.LINEAR_SEGMENTS);
    Map<ElkNode, Integer> heights = new HashMap<>();
    boolean rises = true;
    for (int round = 0; rises && round < strips.size(); round++) {
      rises = false;
      for (ElkEdge edge : root.getContainedEdges()) {
        ElkNode from = ElkGraphUtil.connectableShapeToNode(edge.getSources().get(0));
        ElkNode to = ElkGraphUtil.connectableShapeToNode(edge.getTargets().get(0));
        int least = heights.getOrDefault(to, 0) + 1;
        if (!from.equals(to)
            && Objects.equals(strips.get(from), strips.get(to))
            && heights.getOrDefault(from, 0) < least) {
          heights.put(from, least);
          rises = true;
        }
      }
    }
    strips.forEach(
        (node, strip) ->
            node.setY(FAR * ((strip + 1.0) * strips.size() - heights.getOrDefault(node, 0))));
  }

  public Drawing layOut() {
    if (!strips.isEmpty()) {
      layerByStrips();
    }
    new LayeredLayoutProvider().layout(root, new InterruptibleMonitor());
    return new Drawing(
        (int) Math.ceil(root.getWidth()),
        (int) Math.ceil(root.getHeight()),
        graphics -> {
          arrows.forEach(arrow -> paint(graphics, arrow));
          boxes.forEach(box -> box.drawing.paint(graphics, box.node.getX(), box.node.getY()));
        });
  }

  private static void paint(Graphics2D graphics, Arrow arrow) {
    List<Point2D> points = route(arrow);
    Point2D tip = points.get(points.size() - 1);
    Point2D before = points.get(points.size() - 2);
    AffineTransform atTip = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
    atTip.rotate(tip.getX() - before.getX(), tip.getY() - before.getY());
    points.set(points.size() - 1, atTip.transform(new Point2D.Double(-5, 0), null));
    Path2D line = rounded(points);
    arrow.style.paintArrow(graphics, line, before, tip);
    arrow.subject.mark(graphics, line);
  }

  private static List<Point2D> route(Arrow arrow) {
    ElkEdgeSection section = arrow.edge.getSections().get(0);
    List<Point2D> points = new ArrayList<>();
    points.add(new Point2D.Double(section.getStartX(), section.getStartY()));
    section
        .getBendPoints()
        .forEach(bend -> points.add(new Point2D.Double(bend.getX(), bend.getY())));
    points.add(new Point2D.Double(section.getEndX(), section.getEndY()));
    if (arrow.pointsUp) {
      Collections.reverse(points);
    }
    return points;
  }

  /** Round corners tell a turn from a crossing. */
  private static Path2D rounded(List<Point2D> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).getX(), points.get(0).getY());
    for (int index = 1; index < points.size() - 1; index++) {
      Point2D corner = points.get(index);
      Point2D entry = stepTowards(corner, points.get(index - 1));
      Point2D exit = stepTowards(corner, points.get(index + 1));
      path.lineTo(entry.getX(), entry.getY());
      path.quadTo(corner.getX(), corner.getY(), exit.getX(), exit.getY());
    }
    Point2D end = points.get(points.size() - 1);
    path.lineTo(end.getX(), end.getY());
    return path;
  }

  private static Point2D stepTowards(Point2D from, Point2D to) {
    double share = Math.min(0.5, 6 / from.distance(to));
    return new Point2D.Double(
        from.getX() + (to.getX() - from.getX()) * share,
        from.getY() + (to.getY() - from.getY()) * share);
  }

  /** ELK asks this between its phases. */
  private static final class InterruptibleMonitor extends NullElkProgressMonitor {
    @Override
    public boolean isCanceled() {
      Interruption.poll();
      return false;
    }
  }
}
