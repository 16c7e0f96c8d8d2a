/**
 * Pictures, charts and steppers. A notebook holds a {@link passbook.view.Picture} or a {@link
 * passbook.view.Stepper}. Start at {@code Views}, whose calls make them; {@code Displays} says
 * which values draw themselves.
 *
 * <p>A class's name tells its job. A <em>Figure</em> is one kind of picture, as a drawing and as
 * text; {@code ScopFigure} is a short one to read first. A <em>Story</em> is a pass as captioned
 * figures. A <em>Chart</em> is one band of a figure, plotted by JFreeChart, and a <em>Diagram</em>
 * is laid out by ELK. Each entry below starts with what a call makes, and then names its parts.
 *
 * <h2>Scheduling</h2>
 *
 * <ul>
 *   <li>{@code GraphFigure}: {@code NodeDiagram}, {@code GraphEdge}
 *   <li>{@code ScheduleFigure}: {@code BlockDiagram}, {@code BlockTable}
 *   <li>{@code PlacementStack}: {@code PlacementFigure}, {@code PlacementChart}
 *   <li>{@code DominatorFigure}
 *   <li>{@code MemoryFigure}: {@code MemoryStates}
 *   <li>{@code SourceFigure}: {@code SourceRows}
 *   <li>{@code PipelineStory}: {@code StageFigure}, {@code GraphChanges}
 *   <li>{@code KillStory}: {@code KillMapFigure}
 *   <li>{@code ClimbStory}: {@code ClimbFigure}
 * </ul>
 *
 * <h2>Allocation</h2>
 *
 * <ul>
 *   <li>{@code AllocationFigure}: {@code AllocationChart}, {@code IntervalRows}, {@code
 *       RegisterGrid}, {@code PressureLine}
 *   <li>{@code ScanStory}: {@code ScanFigure}, {@code ScanTimeline}
 *   <li>{@code VerifierStory}: {@code VerifierRun}, {@code VisitFigure}, {@code BlockStatesFigure}
 * </ul>
 *
 * <h2>Zones</h2>
 *
 * <ul>
 *   <li>{@code ScopFigure}, and {@code PassFigure} for a pass's result
 *   <li>{@code ZoneFigure}: {@code SmallRun}, {@code ZoneRows}, {@code ZoneRow}, {@code ZoneChart};
 *       for a conflict, {@code Refusal} and {@code ConflictSpot}
 *   <li>{@code NormalisationStory}: {@code PhiFigure}
 *   <li>{@code ForwardingStory}: {@code OperandTreeFigure}
 * </ul>
 *
 * <h2>Experiments and tests</h2>
 *
 * <ul>
 *   <li>{@code ComparisonFigure}: a {@code Comparison} ({@code ScheduleComparison} with {@code
 *       NodeIdentities}, {@code AllocationComparison} or {@code ScopComparison}), {@code Listing},
 *       {@code Alignment}, {@code ComparisonTable}
 *   <li>{@code SweepFigure}, {@code CounterexampleView} and {@code TestReport}
 * </ul>
 *
 * <h2>What all figures draw with</h2>
 *
 * <ul>
 *   <li>The page: a {@code Drawing} on a {@code Sheet}, which has the title and the legend; {@code
 *       Focus} and {@code Band} choose a part
 *   <li>Looks: {@code Palette}, {@code Typeface} with {@code StandardWidths}, {@code Glyph}, {@code
 *       EdgeStyle}
 *   <li>Words: {@code Labels}, {@code ScopLabels}
 *   <li>Layout: {@code Diagram}, {@code GlyphPlot} with {@code LabelAxis}, {@code TextTable},
 *       {@code CellGrid}
 *   <li>Output: {@code SvgGraphics} with {@code DarkTheme}, {@code Png}, {@code Slider}; {@code
 *       Markup} keeps users' text as text
 * </ul>
 */
@NullMarked
package passbook.view;

import org.jspecify.annotations.NullMarked;
