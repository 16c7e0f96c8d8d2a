package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;

/**
 * Pictures that answer, on a laptop's screen. The tests share one JupyterLab, and follow one
 * notebook from its first run to its export. They leave {@code kernel/target/explore.png}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PointingIT {
  private static final Path NAME = Path.of("pointing.ipynb");
  private static final String MARKUP = "</script><img src=x onerror=hacked=1>";
  private static final String[] CELLS = {
    """
    class Box { int a, b; }
    int total(Box box, int n) {
        int first = box.b;
        int sum = 0;
        for (int i = 0; i < n; i++) {
            sum += box.a;
            box.b = sum;
        }
        return sum + first;
    }
    """,
    "var s = schedule(graph(\"total\"));\ns",
    "chart(allocate(s, 3))",
    "scanSteps(s, 3)",
    "explore(graph(\"total\"))",
    "graph(\"java.util.HashMap.getNode\")",
    "String $a$(Box $b$) { return $b$.a > 0 ? \"%s\" : \"&lt;'\"; }\nexplore(graph(\"$a$\"), Variant.DEFAULT.named(\"%1$s\"))"
        .formatted(MARKUP),
    """
    void sums(double[][] a, double[] y, int n) {
        for (int i = 0; i < n; i++) {
            double sum = 0;
            for (int j = 0; j < n; j++)
                sum += a[i][j];
            y[i] = sum;
        }
    }
    explore(scop(graph("sums")))
    """
  };
  private static final int SCHEDULE = 0;
  private static final int ALLOCATION = 1;
  private static final int STEPPER = 2;
  private static final int EXPLORER = 3;
  private static final int LARGE_GRAPH = 4;
  private static final int HOSTILE = 5;
  private static final int LOOP_NEST = 6;

  private Jupyter jupyter;
  private Lab lab;

  @BeforeAll
  void runTheNotebook(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
    lab = new Lab(jupyter, home, 1366, 768);
    lab.open(Notebook.write(home.resolve(NAME), CELLS).file());
    lab.runAll();
  }

  @AfterAll
  void close() throws InterruptedException {
    if (lab != null) {
      lab.close();
    }
  }

  @Test
  @Order(1)
  void picturesAnswerInBothThemes() throws IOException {
    pointPinZoomAndStep();
    assertThat(brightnessOfPaper()).isGreaterThan(0.9f);
    lab.theme("JupyterLab Dark");
    pointPinZoomAndStep();
    assertThat(brightnessOfPaper()).isLessThan(0.2f);
    lab.theme("JupyterLab Light");
  }

  @Test
  @Order(2)
  void theKeyboardPointsAndPins() {
    WebElement port = in(SCHEDULE, ".pb-port");
    port.sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertThat(tooltip()).startsWith("n1 box");
    port.sendKeys(Keys.ENTER);
    assertThat(lit(ALLOCATION, "same")).anyMatch(tip -> tip.startsWith("v0 (box)"));
    port.sendKeys(Keys.ESCAPE);
    assertThat(lit(ALLOCATION, "same")).isEmpty();
  }

  @Test
  @Order(3)
  void panesAreLinkedAndKeepAPinAcrossSwitches() throws IOException {
    lab.command("application:toggle-left-area");
    lab.scrollTo(output(EXPLORER));
    WebElement line = mark(EXPLORER, "line 6");
    hover(line);
    assertThat(lit(EXPLORER, "part"))
        .anyMatch(tip -> tip.contains("box.a (read"))
        .anyMatch(tip -> tip.contains("= add"));
    hover(mark(EXPLORER, "hoisted"));
    assertThat(lit(EXPLORER, "same")).as("in the graph, the schedule and the code").hasSize(3);
    lab.screenshot(Programs.JAR.resolveSibling("explore.png"));

    lab.user().click().perform();
    choose("latest");
    assertThat(in(EXPLORER, ".pb-note:not(:empty)").getText())
        .contains("box.a")
        .doesNotContain("hoisted");
    choose("generic 3");
    assertThat(tips(EXPLORER, "rect")).anyMatch(tip -> tip.contains("reload r"));
    choose("generic 8");
    assertThat(tips(EXPLORER, "rect")).noneMatch(tip -> tip.contains("reload r"));
    in(EXPLORER, ".pb-port").sendKeys(Keys.ESCAPE);
  }

  @Test
  @Order(4)
  void aStatementLightsUpInItsSourceItsCodeAndItsZones() throws IOException {
    lab.scrollTo(output(LOOP_NEST));
    hover(mark(LOOP_NEST, "y[i] = sum"));
    assertThat(tooltip()).contains("line 6");
    assertThat(output(LOOP_NEST).findElements(By.cssSelector(".pb-port:has([data-lit])")))
        .hasSize(3);
    lab.screenshot(Programs.JAR.resolveSibling("explore-scop.png"));
  }

  @Test
  @Order(4)
  void aLargeGraphPansAndFolds() {
    WebElement port = in(LARGE_GRAPH, ".pb-port");
    lab.scrollTo(output(LARGE_GRAPH));
    lab.user()
        .moveToElement(port)
        .clickAndHold()
        .moveByOffset(0, -40)
        .moveByOffset(0, -40)
        .release()
        .perform();
    assertThat(number(port, "scrollTop")).isGreaterThan(30);
    assertThat(in(LARGE_GRAPH, ".pb-note").getText()).as("a drag pins nothing").isEmpty();

    double height = number(port, "scrollHeight");
    click(in(LARGE_GRAPH, "[aria-label^='Fold B2 ']"));
    assertThat(number(port, "scrollHeight")).isLessThan(height - 50);
    assertThat(tips(LARGE_GRAPH, "rect"))
        .noneMatch(tip -> tip.startsWith("B2 "))
        .anyMatch(tip -> tip.startsWith("B3 "));
    click(in(LARGE_GRAPH, ".pb-folded"));
    assertThat(number(port, "scrollHeight")).isEqualTo(height);
  }

  @Test
  @Order(5)
  void aSecondCopyOfTheScriptDoesNothing() {
    lab.evaluate(
        "arguments[0].append(Object.assign(document.createElement('script'),"
            + " {text: arguments[0].querySelector('script').text}))",
        in(STEPPER, ".passbook-steps"));
    assertThat(output(STEPPER).findElements(By.className("pb-port"))).hasSize(1);
    assertThat(lab.find(".pb-tip")).hasSize(1);
  }

  @Test
  @Order(6)
  void theyAnswerAfterSaveAndReload() {
    lab.command("docmanager:save");
    reload();
    pointPinZoomAndStep();
  }

  @Test
  @Order(7)
  void theyAnswerInExportedHtml() throws Exception {
    Programs.run(jupyter.command("jupyter", "nbconvert", "--to=html", NAME.toString())).succeeded();
    openExport();
    pointPinZoomAndStep();
  }

  @Test
  @Order(8)
  void theyAnswerInFirefox() throws IOException {
    lab.changeToFirefox();
    reload();
    pointPinZoomAndStep();
    lab.theme("JupyterLab Dark");
    assertThat(brightnessOfPaper()).isLessThan(0.2f);
    openExport();
    pointPinZoomAndStep();
  }

  private void reload() {
    lab.reopen(NAME);
    lab.awaitScript("document.querySelectorAll('.jp-OutputArea-output').length > " + LOOP_NEST);
    lab.awaitPictures();
  }

  private void openExport() {
    lab.openPage(jupyter.notebooks.resolve("pointing.html"));
    lab.awaitPictures();
  }

  private void pointPinZoomAndStep() {
    hover(mark(SCHEDULE, "hoisted"));
    assertThat(tooltip()).contains("line 6: sum += box.a;", "in B0: it is hoisted");
    assertThat(lit(SCHEDULE, "input")).anyMatch(tip -> tip.startsWith("n1 box"));
    assertThat(lit(SCHEDULE, "user")).singleElement().asString().contains("sum + box.a");
    assertThat(lit(ALLOCATION, "same")).isNotEmpty().allMatch(tip -> tip.contains("line 6"));

    lab.user().click().perform();
    hover(mark(SCHEDULE, "B0 start"));
    assertThat(lit(SCHEDULE, "same")).singleElement().asString().contains("hoisted");
    in(SCHEDULE, ".pb-port").sendKeys(Keys.ESCAPE);

    double width = number(in(ALLOCATION, "img"), "width");
    click(in(ALLOCATION, "[aria-label='Zoom in']"));
    assertThat(number(in(ALLOCATION, "img"), "width")).isGreaterThan(1.3 * width);
    click(in(ALLOCATION, "[aria-label=Fit]"));
    assertThat(number(in(ALLOCATION, "img"), "width")).isEqualTo(width);

    step();
    hover(mark(HOSTILE, "line 1"));
    assertThat(tooltip()).contains(MARKUP, "$b$.a");
    assertThat(lab.evaluate("window.hacked ?? document.querySelector('img[src=x]')")).isNull();
  }

  private void step() {
    in(STEPPER, "input").sendKeys(Keys.HOME);
    click(in(STEPPER, "[aria-label=Next]"));
    lab.user().sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT).perform();
    assertThat(in(STEPPER, ".pb-caption").getText()).startsWith("Step 3 ");
    in(STEPPER, "input").sendKeys(Keys.END);
    assertThat(in(STEPPER, "img").getDomAttribute("alt")).contains("allocation of");
    lab.awaitScript("document.querySelector('.passbook-steps img').naturalWidth > 0");
    assertThat(number(in(STEPPER, ".passbook-steps"), "offsetHeight") + 130)
        .as("the controls and the picture fit on the screen, between JupyterLab's bars")
        .isLessThan(((Number) lab.evaluate("innerHeight")).doubleValue());
  }

  private void choose(String choice) {
    click(output(EXPLORER).findElement(By.xpath(".//option[.='" + choice + "']")));
  }

  private WebElement output(int index) {
    return lab.find(".jp-OutputArea-output:has(.pb-port)").get(index);
  }

  private WebElement in(int output, String selector) {
    return output(output).findElement(By.cssSelector(selector));
  }

  private WebElement mark(int output, String words) {
    return in(output, "rect[aria-label*='" + words + "']");
  }

  private List<String> lit(int output, String how) {
    return tips(output, "rect[data-lit=" + how + "]");
  }

  private List<String> tips(int output, String selector) {
    Object tips =
        lab.evaluate(
            "[...arguments[0].querySelectorAll(arguments[1])].map(mark => mark.ariaLabel)",
            output(output),
            selector);
    return ((List<?>) tips).stream().map(String::valueOf).toList();
  }

  private String tooltip() {
    return lab.find(".pb-tip").get(0).getText();
  }

  private void hover(WebElement element) {
    show(element);
    lab.user().moveToElement(element).perform();
  }

  private void click(WebElement element) {
    show(element);
    element.click();
  }

  private void show(WebElement element) {
    lab.evaluate(
        "arguments[0].scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'})",
        element);
  }

  private static double number(WebElement element, String property) {
    return Double.parseDouble(element.getDomProperty(property));
  }

  private float brightnessOfPaper() throws IOException {
    WebElement picture = in(STEPPER, ".pb-port");
    BufferedImage shot =
        ImageIO.read(new ByteArrayInputStream(picture.getScreenshotAs(OutputType.BYTES)));
    Color corner = new Color(shot.getRGB(5, 5));
    return Color.RGBtoHSB(corner.getRed(), corner.getGreen(), corner.getBlue(), null)[2];
  }
}
