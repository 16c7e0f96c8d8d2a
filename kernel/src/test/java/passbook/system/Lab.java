package passbook.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.FluentWait;

/** JupyterLab on loopback, open in headless Chromium. */
final class Lab implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Pattern ADDRESS =
      Pattern.compile("(http://127\\.0\\.0\\.1:[1-9]\\d*/lab)(\\?token=\\w+)\\s");

  /** Off-screen cells are rendered too, so that a test can find every output. */
  private static final String NOTEBOOK_SETTINGS = "{\"windowingMode\": \"none\"}";

  private final Jupyter jupyter;
  private final Path log;
  private final Process server;
  private final ChromeDriver browser;

  Lab(Jupyter jupyter, Path scratch, int width, int height) throws IOException {
    this.jupyter = jupyter;
    Path settings =
        Files.createDirectories(scratch.resolve("settings/@jupyterlab/notebook-extension"));
    Files.writeString(settings.resolve("tracker.jupyterlab-settings"), NOTEBOOK_SETTINGS);
    log = scratch.resolve("lab.log");
    ProcessBuilder lab =
        jupyter.command(
            "jupyter",
            "lab",
            "--no-browser",
            "--expose-app-in-browser",
            "--LabApp.extension_manager=readonly");
    lab.environment().put("JUPYTERLAB_SETTINGS_DIR", scratch.resolve("settings").toString());
    browser = startBrowser(scratch.resolve("profile"), width, height);
    try {
      server = lab.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    } catch (IOException failure) {
      browser.quit();
      throw failure;
    }
  }

  /** Opens a copy of a notebook, which Jupyter does not trust, and waits for its kernel. */
  void open(Path notebook) throws IOException {
    Path name = notebook.getFileName();
    Files.write(jupyter.notebooks.resolve(name), Files.readAllBytes(notebook));
    browser.get(
        waiting("the server's address").until(unused -> address("/tree/" + name).orElse(null)));
    awaitScript(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'");
  }

  /** Runs all cells, and waits until they have ended and their images have loaded. */
  void runAll() {
    command("notebook:clear-all-cell-outputs");
    command("notebook:run-all-cells");
    awaitScript(
        "[...document.querySelectorAll('.jp-OutputArea img')].every(image => image.complete)");
  }

  /** Carries out one of JupyterLab's commands, such as {@code application:toggle-left-area}. */
  void command(String id) {
    browser.executeScript(
        "return window.jupyterapp.commands.execute(arguments[0]).then(() => true)", id);
  }

  /** Changes to a theme, such as {@code JupyterLab Dark}, and waits until it shows. */
  void theme(String name) {
    browser.executeScript(
        "return window.jupyterapp.commands.execute('apputils:change-theme', {theme: arguments[0]}).then(() => true)",
        name);
    awaitScript(
        "document.body.dataset.jpThemeName === '"
            + name
            + "' && !document.getElementById('jupyterlab-splash')");
  }

  /** Leaves JupyterLab for a page on disk. */
  void openPage(Path page) {
    browser.executeScript("window.onbeforeunload = null");
    browser.get(page.toUri().toString());
  }

  List<WebElement> find(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  void scrollTo(WebElement element) {
    browser.executeScript("arguments[0].scrollIntoView()", element);
  }

  void screenshot(Path png) throws IOException {
    Files.write(png, browser.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() throws InterruptedException {
    try {
      browser.quit();
      server.destroy();
      server.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } finally {
      Programs.kill(server);
    }
  }

  void awaitScript(String condition) {
    waiting(condition)
        .until(unused -> Boolean.TRUE.equals(browser.executeScript("return " + condition)));
  }

  private FluentWait<Lab> waiting(String what) {
    return new FluentWait<>(this)
        .withTimeout(PATIENCE)
        .pollingEvery(Duration.ofMillis(100))
        .withMessage(() -> what + "\n" + serverLog());
  }

  private Optional<String> address(String path) {
    if (!server.isAlive()) {
      throw new AssertionError("JupyterLab stopped:\n" + serverLog());
    }
    return ADDRESS
        .matcher(serverLog())
        .results()
        .map(url -> url.group(1) + path + url.group(2))
        .findFirst();
  }

  private String serverLog() {
    try {
      return Files.readString(log);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static ChromeDriver startBrowser(Path profile, int width, int height) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Programs.require("chromium", "chromium-browser", "google-chrome").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-first-run",
                "--user-data-dir=" + profile,
                "--window-size=" + width + "," + height);
    options.setScriptTimeout(PATIENCE);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root without it.
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Programs.require("chromedriver").toFile())
            .build(),
        options);
  }
}
