/**
 * Joins the front ends, passes, checkers and interpreters. Start at {@link
 * passbook.experiment.Pipeline}. {@link passbook.experiment.Runs} runs what it makes, {@link
 * passbook.experiment.Sweeps} counts over many settings, and {@link
 * passbook.experiment.Counterexamples} looks for a method on which a pass goes wrong. {@link
 * passbook.experiment.ZonePipeline} runs the passes over a SCoP.
 */
@NullMarked
package passbook.experiment;

import org.jspecify.annotations.NullMarked;
