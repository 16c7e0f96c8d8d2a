package passbook.cli.setup;

/** How to get each piece that Passbook can use, on each family of systems. */
public enum Remedy {
  JDK(
      "this Java has no compiler; install a JDK, version 17 or later",
      "apt install default-jdk",
      "brew install openjdk",
      "winget install EclipseAdoptium.Temurin.17.JDK"),
  JUPYTER(
      "notebooks need it",
      "conda install -c conda-forge jupyterlab, or pip install jupyterlab",
      "brew install jupyterlab",
      "py -m pip install jupyterlab"),
  ISL(
      "only zones need it",
      "apt install libisl23, or conda install -c conda-forge isl",
      "brew install isl",
      "run Passbook under WSL"),
  CLANG(
      "only C input needs them, in one version from 14 on",
      "apt install clang llvm",
      "brew install llvm, and put its bin folder on PATH",
      "conda install -c conda-forge clang llvm-tools"),
  FONTS(
      "only saving a PNG needs one",
      "apt install fontconfig libharfbuzz0b fonts-liberation",
      "use a JDK that is not headless",
      "use a JDK that is not headless"),
  MAVEN(
      "a checkout is built with it",
      "apt install maven",
      "brew install maven",
      "conda install -c conda-forge maven"),
  BROWSER(
      "only the browser tests need it",
      "apt install chromium chromium-driver",
      "put chromium and chromedriver on PATH",
      "run the tests under WSL");

  private final String need;
  private final String onUnix;
  private final String onMac;
  private final String onWindows;

  Remedy(String need, String onUnix, String onMac, String onWindows) {
    this.need = need;
    this.onUnix = onUnix;
    this.onMac = onMac;
    this.onWindows = onWindows;
  }

  public String on(Host.Family family) {
    String step =
        switch (family) {
          case UNIX -> onUnix;
          case MAC -> onMac;
          case WINDOWS -> onWindows;
        };
    return need + ": " + step;
  }
}
