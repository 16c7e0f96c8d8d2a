/**
 * The course's exercises. Each judges an answer by running it under our checkers and interpreters,
 * so any right answer passes. Start at {@link passbook.course.Exercise}; {@link
 * passbook.course.Exercises} lists them, each with a <em>Judge</em> in its topic's folder, which
 * reports to a {@link passbook.course.Marking}. {@code HomeJudge} is a short one to read first.
 * {@link passbook.course.CompilerAssertions} serves {@code %%test} cells.
 */
@NullMarked
package passbook.course;

import org.jspecify.annotations.NullMarked;
