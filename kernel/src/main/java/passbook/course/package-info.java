/**
 * The course's exercises. Each judges an answer by running it under our checkers and interpreters,
 * so any right answer passes. Start at {@link passbook.course.Exercise}.
 */
@NullMarked
package passbook.course;

import org.jspecify.annotations.NullMarked;
