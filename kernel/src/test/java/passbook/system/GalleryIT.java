package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import passbook.Manual;

/** Every kind of picture, which the manual's gallery has, in a real browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GalleryIT {
  private static final Path GALLERY = Programs.CHECKOUT.resolve("docs/gallery.md");
  private static final Pattern LINK = Pattern.compile("!\\[[^]]*]\\((\\S+?)( \"Step \\d+\")?\\)");
  private static final String SLIDER = "input[type=range]";

  private Jupyter jupyter;
  private Path executed;
  private long pictures;
  private long steppers;

  @BeforeAll
  void runTheGallery(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
    String[] cells = Manual.examples("docs/gallery.md", "java").toArray(String[]::new);
    executed = jupyter.execute(Notebook.write(home.resolve("gallery.ipynb"), cells).file());
    String page = Files.readString(GALLERY);
    pictures = LINK.matcher(page).results().count();
    steppers = LINK.matcher(page).results().filter(link -> link.group(2) != null).count();
  }

  @Test
  void everyExampleRunsAndItsPictureIsInTheManual() throws IOException {
    assertThat(new Notebook(executed).outputs())
        .noneMatch(output -> output.contains("\"output_type\":\"error\""));
    assertThat(LINK.matcher(Files.readString(GALLERY)).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(GALLERY.resolveSibling(link.group(1))).isNotEmptyFile());
  }

  @Test
  void picturesShowUntrustedTrustedDarkAndExported(@TempDir Path scratch) throws Exception {
    Programs.run(jupyter.command("jupyter", "nbconvert", "--to=html", executed.toString()))
        .succeeded();
    try (Lab lab = new Lab(jupyter, scratch, 1280, 1000)) {
      lab.open(executed);
      assertShowsEveryPicture(lab);
      assertThat(lab.find(SLIDER)).as("an untrusted notebook runs no script").isEmpty();
      assertUnfolds(lab.find(".jp-OutputArea details:not([open])").get(0));

      lab.runAll();
      assertShowsEveryPicture(lab);
      assertSlides(lab);

      WebElement picture = lab.find(".jp-OutputArea img").get(0);
      assertThat(brightnessOfPaper(picture)).isGreaterThan(0.9f);
      lab.theme("JupyterLab Dark");
      assertThat(brightnessOfPaper(picture)).isLessThan(0.2f);

      lab.command("docmanager:save");
      lab.openPage(executed.resolveSibling("gallery.html"));
      lab.awaitPictures();
      assertShowsEveryPicture(lab);
      assertSlides(lab);
    }
  }

  private void assertShowsEveryPicture(Lab lab) {
    lab.awaitScript(
        "document.querySelectorAll('.jp-OutputArea-output:has(img)').length === " + pictures);
    for (WebElement output : lab.find(".jp-OutputArea-output:has(img)")) {
      WebElement picture = output.findElement(By.tagName("img"));
      assertThat(picture.getDomAttribute("alt")).hasSizeGreaterThan(20);
      assertThat(picture.getDomProperty("naturalWidth"))
          .as(picture.getDomAttribute("alt"))
          .isNotEqualTo("0");
      assertThat(picture.isDisplayed()).isTrue();
    }
  }

  private static void assertUnfolds(WebElement step) {
    step.findElement(By.tagName("summary")).click();
    assertThat(step.getDomProperty("open")).isEqualTo("true");
    assertThat(step.findElement(By.tagName("img")).isDisplayed()).isTrue();
  }

  private void assertSlides(Lab lab) {
    List<WebElement> found = lab.find(".passbook-steps:has(" + SLIDER + ")");
    assertThat(found).hasSize((int) steppers);
    WebElement stepper = found.get(0);
    assertThat(shownStep(stepper)).startsWith("Step 1 ");
    stepper.findElement(By.cssSelector(SLIDER)).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(shownStep(stepper)).startsWith("Step 3 ");
    stepper.findElement(By.tagName("button")).click();
    assertThat(shownStep(stepper)).startsWith("Step 2 ");
  }

  private static String shownStep(WebElement stepper) {
    return stepper.findElement(By.className("pb-caption")).getText();
  }

  private static float brightnessOfPaper(WebElement picture) throws IOException {
    BufferedImage shot =
        ImageIO.read(new ByteArrayInputStream(picture.getScreenshotAs(OutputType.BYTES)));
    Color corner = new Color(shot.getRGB(4, 4));
    return Color.RGBtoHSB(corner.getRed(), corner.getGreen(), corner.getBlue(), null)[2];
  }
}
