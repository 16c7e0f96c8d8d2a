package passbook.jupyter.magic;

import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.eclipse.aether.util.repository.SimpleArtifactDescriptorPolicy;
import passbook.shell.CellException;

/**
 * {@code %maven}: Maven's own resolver, with the mirrors, proxies and repositories of settings.xml.
 */
public final class MavenMagic {
  private MavenMagic() {}

  /** Takes the settings to use in place of the user's, if any. */
  public static Optional<Object> run(Magic.Call call, Optional<Path> settings)
      throws CellException {
    List<String> names = List.of(call.argument().replaceFirst("\\h+//.*", "").split("\\h+"));
    if (!names.stream().allMatch(name -> name.matches("([\\w-][\\w.-]*:){2,4}[^:/\\\\]+"))) {
      throw call.error(
          "%maven takes GROUP:ARTIFACT:VERSION, as in: %maven org.apache.commons:commons-lang3:3.17.0");
    }
    Path[] jars =
        call.shell().call(call.body(), Path[].class, () -> resolve(call, names, settings));
    try {
      Jars.addAll(call, List.of(jars));
    } catch (IOException unreadable) {
      throw call.error("what Maven found is not a jar: " + unreadable.getMessage());
    }
    return Optional.empty();
  }

  private static Path[] resolve(Magic.Call call, List<String> names, Optional<Path> settings) {
    ContextOverrides overrides =
        ContextOverrides.create()
            .withUserSettings(true)
            .withUserSettingsXmlOverride(settings.orElse(null))
            .build();
    List<Dependency> wanted =
        names.stream()
            .map(name -> new Dependency(new DefaultArtifact(name), JavaScopes.RUNTIME))
            .toList();
    try (Context maven = new StandaloneStaticRuntime().create(overrides)) {
      DefaultRepositorySystemSession session =
          new DefaultRepositorySystemSession(maven.repositorySystemSession());
      // With a broken pom, a library would come without what it needs.
      session.setArtifactDescriptorPolicy(new SimpleArtifactDescriptorPolicy(true, false));
      DependencyRequest request =
          new DependencyRequest(
              new CollectRequest(wanted, List.of(), maven.remoteRepositories()),
              DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME));
      return maven
          .repositorySystem()
          .resolveDependencies(session, request)
          .getArtifactResults()
          .stream()
          .filter(result -> result.getArtifact().getExtension().equals("jar"))
          .map(result -> result.getArtifact().getFile().toPath())
          .toArray(Path[]::new);
    } catch (DependencyResolutionException | RuntimeException failure) {
      throw call.error("Maven cannot get " + String.join(" ", names) + ": " + reasons(failure));
    }
  }

  private static String reasons(Throwable failure) {
    return Stream.iterate(failure, cause -> cause != null, Throwable::getCause)
        .map(cause -> String.valueOf(cause.getMessage()))
        .reduce((said, more) -> said.contains(more) ? said : said + "\n  " + more)
        .orElseThrow();
  }
}
