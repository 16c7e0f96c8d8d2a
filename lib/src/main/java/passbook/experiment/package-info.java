/**
 * Joins the front ends, passes, checkers and interpreters. Start at {@link
 * passbook.experiment.Pipeline}.
 *
 * <ul>
 *   <li>{@link passbook.experiment.Programs} opens a file, and {@link passbook.experiment.Runs}
 *       runs what the pipeline makes of it.
 *   <li>{@link passbook.experiment.Sweeps} counts over many settings, {@link
 *       passbook.experiment.VariantSweeps} compares variants, and {@code Survey} checks many
 *       methods.
 *   <li>{@link passbook.experiment.Counterexamples} looks for a method on which a pass goes wrong.
 *   <li>{@link passbook.experiment.ZonePipeline} runs the passes over a SCoP.
 * </ul>
 */
@NullMarked
package passbook.experiment;

import org.jspecify.annotations.NullMarked;
