package passbook.verify.scop;

/** Says why no proof is attempted. */
final class BeyondProof extends RuntimeException {
  private static final long serialVersionUID = 1;

  BeyondProof(String reason) {
    super(reason, null, false, false);
  }
}
