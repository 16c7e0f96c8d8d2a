package passbook.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.FluentWait;

/** JupyterLab on loopback, open in headless Chromium or Firefox. */
final class Lab implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Pattern ADDRESS =
      Pattern.compile("(http://127\\.0\\.0\\.1:[1-9]\\d*/lab)(\\?token=\\w+)\\s");

  private static final Pattern LISTENING =
      Pattern.compile("Listening on 127\\.0\\.0\\.1:(\\d+)\\s");

  /** Off-screen cells are rendered too, so that a test can find every output. */
  private static final String NOTEBOOK_SETTINGS = "{\"windowingMode\": \"none\"}";

  private final Jupyter jupyter;
  private final Path log;
  private final Process server;
  private final Dimension window;
  private RemoteWebDriver browser;
  private Optional<Process> geckodriver = Optional.empty();

  Lab(Jupyter jupyter, Path scratch, int width, int height) throws IOException {
    this.jupyter = jupyter;
    window = new Dimension(width, height);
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
    reopen(name);
  }

  /** Loads a notebook as it was last saved. */
  void reopen(Path name) {
    browser.executeScript("window.onbeforeunload = null");
    browser.get(
        waiting("the server's address").until(unused -> address("/tree/" + name).orElse(null)));
    awaitScript(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'");
  }

  /** Runs all cells, and waits until they have ended and their images have loaded. */
  void runAll() {
    command("notebook:clear-all-cell-outputs");
    command("notebook:run-all-cells");
    awaitPictures();
  }

  /** Waits until the pictures' script has done its work, and their images have loaded. */
  void awaitPictures() {
    awaitScript(
        "[...document.querySelectorAll('.passbook-picture, .passbook-steps, .passbook-panes')]"
            + ".every(output => output.querySelector('.pb-port'))"
            + " && [...document.querySelectorAll('.jp-OutputArea img')].every(image => image.complete)");
  }

  /** Closes Chromium, and goes on in Firefox. */
  void changeToFirefox() throws IOException {
    Path firefox = Programs.require("firefox-esr", "firefox");
    Path driverLog = log.resolveSibling("geckodriver.log");
    geckodriver =
        Optional.of(
            new ProcessBuilder(
                    Programs.require("geckodriver").toString(),
                    "--port=0",
                    "--websocket-port=0",
                    "--profile-root=" + log.getParent())
                .redirectErrorStream(true)
                .redirectOutput(driverLog.toFile())
                .start());
    String port =
        waiting("geckodriver's port")
            .until(
                unused ->
                    LISTENING
                        .matcher(read(driverLog))
                        .results()
                        .map(found -> found.group(1))
                        .findFirst()
                        .orElse(null));
    browser.quit();
    Map<String, Object> options =
        Map.of("binary", firefox.toString(), "args", List.of("-headless"));
    browser =
        new RemoteWebDriver(
            URI.create("http://127.0.0.1:" + port).toURL(),
            new ImmutableCapabilities("browserName", "firefox", "moz:firefoxOptions", options),
            false);
    browser.manage().window().setSize(window);
  }

  /** The mouse and the keyboard. */
  Actions user() {
    return new Actions(browser, Duration.ZERO);
  }

  Object evaluate(String expression, Object... arguments) {
    return browser.executeScript("return " + expression, arguments);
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
      if (geckodriver.isPresent()) {
        Programs.kill(geckodriver.get());
      }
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
    return read(log);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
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
