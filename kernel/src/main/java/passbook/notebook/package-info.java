/**
 * The calls that every notebook has imported. Start at {@link passbook.notebook.Passbook}, which
 * inherits them from one class a topic: {@code GraphCalls}, {@code ScheduleCalls}, {@code
 * AllocationCalls}, {@code ZoneCalls}, {@code ExperimentCalls}, {@code CourseCalls} and, for
 * pictures, {@code passbook.view.Views}. A call's Javadoc is its {@code %help}.
 */
@NullMarked
package passbook.notebook;

import org.jspecify.annotations.NullMarked;
