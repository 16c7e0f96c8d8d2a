package passbook.notebook;

import java.util.Arrays;
import java.util.function.Function;
import passbook.course.Exercise;
import passbook.course.Grade;
import passbook.course.Unanswered;
import passbook.experiment.Counterexamples;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Search;
import passbook.graph.Graph;
import passbook.opt.CasRule;
import passbook.opt.Option;
import passbook.shell.Session;
import passbook.source.PassbookException;

/** The course: grading an answer to an exercise. */
abstract class CourseCalls extends PictureCalls {
  /**
   * Judges an answer, as in {@code grade(Exercises.READ_PLACER, myPlacer)}. A right one gets its
   * quality printed. A wrong one fails the cell, under what shows that it is wrong.
   */
  public static <A> void grade(Exercise<A> exercise, A answer) {
    Grade grade = exercise.judge(answer);
    if (grade.isRight()) {
      System.out.println(grade);
      return;
    }
    Throwable thrown = null;
    for (Object evidence : grade.evidence()) {
      if (evidence instanceof Throwable failure) {
        thrown = failure;
      } else {
        Session.find().ifPresent(session -> session.display(evidence));
      }
    }
    throw thrown == null
        ? new PassbookException(grade.toString())
        : new PassbookException(grade.toString(), thrown);
  }

  /** Stands for an answer that is still to be written: {@code throw unanswered();}. */
  public static Unanswered unanswered() {
    return new Unanswered();
  }

  /**
   * Looks for a small method on which a pass goes wrong, as in {@code counterexample(g ->
   * schedule(g, myPlacer))}. The pass gives a graph, a schedule or an allocation.
   */
  public static Search counterexample(Function<Graph, ?> pass) {
    return counterexample(Counterexamples.of(pass));
  }

  /**
   * The same for the scheduler under some options, as in {@code counterexample(KILL_MAPS)}. If one
   * is a CAS rule, a lost fence counts as a fault.
   */
  public static Search counterexample(Option... options) {
    Options chosen = Options.of(options);
    Counterexamples settings = Counterexamples.of(graph -> Pipeline.schedule(graph, chosen));
    boolean hasCasRule = Arrays.stream(options).anyMatch(CasRule.class::isInstance);
    return counterexample(hasCasRule ? settings.withFences() : settings);
  }

  /** The same with more effort: {@code Counterexamples.of(pass).withPrograms(1000).withSeed(7)}. */
  public static Search counterexample(Counterexamples settings) {
    Counterexamples search = settings.lettingThrough(Unanswered.class);
    Session session = Session.find().orElse(null);
    if (session == null) {
      return search.search();
    }
    try (Session.Progress bar = session.progress("Trying programs", search.size())) {
      return search.search(
          new Counterexamples.Listener() {
            @Override
            public void advance() {
              bar.advance();
            }
          });
    }
  }
}
