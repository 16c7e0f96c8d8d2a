package passbook.course;

/** The exercises of the twelve lessons, in their order. */
public final class Exercises {
  // Lesson 01

  // Lesson 02

  // Lesson 03

  // Lesson 04

  // Lesson 05

  // Lesson 06

  // Lesson 07

  // Lesson 08

  // Lesson 09

  // Lesson 10

  private Exercises() {}
}
