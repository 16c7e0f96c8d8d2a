package passbook;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import passbook.notebook.OpenPass;
import passbook.source.Internal;

/** Holds the packages to their layers. */
class ArchitectureTest {
  /** A package uses nothing from a row above its own. */
  private static final List<String> ROWS =
      List.of(
          "cli",
          "jupyter",
          "notebook",
          "course",
          "view shell",
          "experiment",
          "frontend.jvm frontend.bril frontend.llvm",
          "opt schedule alloc fault zone loop verify run",
          "dataflow",
          "graph lir ir scop",
          "cfg isl source option");

  static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("passbook");

  private static final Pattern OPENS_A_FILE =
      Pattern.compile(
          "java\\.nio\\.file\\.Files\\.(read|lines|write|copy|new(Input|Output|Buffered|Byte))"
              + "|.*\\.FileChannel\\.open|java\\.(?!io\\.File\\.)[\\w.]+\\.<init>\\(java\\.io\\.File[,)]"
              + "|java\\.[\\w.]+\\.(File(Reader|Writer|\\w+Stream)|\\w+File)\\.<init>\\(java\\.lang\\.String");

  @Test
  void everyPackageHasARow() {
    classes().should().resideInAnyPackage(packages(ROWS)).check(PRODUCT);
  }

  @Test
  void noPackageUsesARowAboveItsOwn() {
    for (int row = 1; row < ROWS.size(); row++) {
      forbid(ROWS.get(row), ROWS.subList(0, row));
    }
  }

  @Test
  void checkersAndInterpretersUseNoPass() {
    forbid("verify run", List.of("opt schedule alloc fault zone loop"));
  }

  @Test
  void theSchedulerAndTheFrontEndsUseNoGraphPassAndNoChecker() {
    forbid("schedule frontend", List.of("opt verify"));
  }

  @Test
  void anOpenPassUsesOnlyThePublicKit() {
    for (OpenPass pass : OpenPass.ALL) {
      String name = pass.packageName() + "." + pass.name();
      Predicate<JavaClass> isOwn =
          type -> type.getName().equals(name) || type.getName().startsWith(name + "$");
      List<JavaClass> own = PRODUCT.stream().filter(isOwn).toList();
      assertThat(own).isNotEmpty();
      assertThat(own.stream().flatMap(type -> type.getAccessesFromSelf().stream()))
          .filteredOn(
              access ->
                  access.getTargetOwner().getName().startsWith("passbook.")
                      && !isOwn.test(access.getTargetOwner()))
          .filteredOn(
              access ->
                  !Surface.isSupported(access.getTargetOwner().reflect())
                      || access.getTarget().isAnnotatedWith(Internal.class))
          .extracting(JavaAccess::getDescription)
          .isEmpty();
    }
  }

  @Test
  void packagesFormNoCycle() {
    // A package and the folders below it are one unit: a graph calls its printer in graph.text.
    slices().matching("passbook.(*)..").should().beFreeOfCycles().check(PRODUCT);
    for (String family : List.of("frontend")) {
      slices().matching("passbook." + family + ".(*)..").should().beFreeOfCycles().check(PRODUCT);
    }
  }

  @Test
  void noStaticFieldCanBeAssigned() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(PRODUCT);
  }

  /** The exceptions handle no file of a user's, except that JarClasses and Jars open archives. */
  @Test
  void filesAreReadAndSavedInOnePlace() {
    noClasses()
        .that()
        .resideOutsideOfPackage("passbook.source")
        .and()
        .haveNameNotMatching(
            ".*\\.(ClassInputs|ToolRun|ShippedSources|KernelSpec|Installation|CourseCommand|JarClasses|Jars)(\\$.*)?")
        .should()
        .accessTargetWhere(
            describe(
                "it opens a file",
                access -> OPENS_A_FILE.matcher(access.getTarget().getFullName()).lookingAt()))
        .check(PRODUCT);
  }

  /** ToolRun and Installation start a program by its path, with no shell between. */
  @Test
  void nothingNeedsAShellOrPosixPermissions() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(ToolRun|Installation|OutputFiles)")
        .should()
        .accessTargetWhere(
            describe(
                "it starts a program or needs POSIX",
                access ->
                    access
                        .getTarget()
                        .getFullName()
                        .matches("java\\..*(ProcessBuilder\\.<init>|Runtime\\.exec|Posix).*")))
        .check(PRODUCT);
  }

  private static void forbid(String users, List<String> used) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of(users)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(used))
        .allowEmptyShould(true)
        .check(PRODUCT);
  }

  private static String[] packages(List<String> rows) {
    return rows.stream()
        .flatMap(row -> List.of(row.split(" ")).stream())
        .map(name -> "passbook." + name + "..")
        .toArray(String[]::new);
  }
}
