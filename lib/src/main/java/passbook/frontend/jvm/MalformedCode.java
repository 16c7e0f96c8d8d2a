package passbook.frontend.jvm;

/** Bytecode that the JVM's verifier would reject. {@link JavaProgram} adds the method's name. */
final class MalformedCode extends RuntimeException {
  private static final long serialVersionUID = 1;

  MalformedCode(String reason) {
    super(reason);
  }
}
