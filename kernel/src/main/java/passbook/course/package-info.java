/**
 * The course's exercises. Each judges an answer by running it under our checkers and interpreters,
 * so any right answer passes. Start at {@link passbook.course.Exercise}; {@link
 * passbook.course.Exercises} lists them, each with its <em>Judge</em> class, which reports to a
 * {@link passbook.course.Marking}. {@code HomeJudge} is a short one to read first.
 *
 * <p>Judges try answers on {@code Trials}, {@code CasProgram}, {@code Workload}, {@code Specimen},
 * {@code ScopSamples}, {@code PhiWeb} and {@code LoopBody}. Where an answer is one rule of a pass,
 * {@code MendedKillMaps} and {@link passbook.course.WorkListVerifier} are the rest of that pass.
 * {@link passbook.course.CompilerAssertions} serves {@code %%test} cells.
 */
@NullMarked
package passbook.course;

import org.jspecify.annotations.NullMarked;
