package passbook.view.output;

/**
 * The HTML of a stepper: one {@code <details>} a step, which is all that an untrusted notebook
 * keeps, and a script that turns them into a slider.
 */
public final class Slider {
  private static final int MAX_CAPTION_CHARACTERS = 1_000;

  /** It holds nothing of the user's, and finds its steppers by class, so it needs no ids. */
  private static final String SCRIPT =
      """
      <script>
      for (const stepper of document.querySelectorAll('.passbook-steps:not([data-sliding])')) {
        stepper.dataset.sliding = 'true';
        const steps = [...stepper.querySelectorAll(':scope > details')];
        const bar = document.createElement('div');
        bar.style.cssText = 'display:flex;gap:8px;align-items:center;max-width:640px;margin:4px 0';
        const slider = Object.assign(document.createElement('input'),
            {type: 'range', min: 0, max: steps.length - 1, value: 0, ariaLabel: 'Step'});
        slider.style.flex = 1;
        slider.dataset.lmSuppressShortcuts = 'true';
        const show = () => steps.forEach((step, index) => step.hidden = index != slider.value);
        const button = (label, distance) => Object.assign(document.createElement('button'),
            {textContent: label, onclick: () => { slider.stepUp(distance); show(); }});
        slider.oninput = show;
        slider.onkeydown = event => event.stopPropagation();
        bar.append(button('Back', -1), slider, button('Next', 1));
        steps[0].before(bar);
        for (const step of steps) {
          step.open = true;
          step.firstElementChild.style.cssText = 'list-style:none;min-height:2.8em;cursor:text';
          step.firstElementChild.onclick = event => event.preventDefault();
        }
        show();
      }
      </script>""";

  private Slider() {}

  public static String frame(String caption, String pictureHtml, boolean open) {
    return (open ? "<details open>" : "<details>")
        + ("<summary>"
            + Markup.escape(Markup.shorten(caption, MAX_CAPTION_CHARACTERS))
            + "</summary>")
        + (pictureHtml + "</details>\n");
  }

  public static String around(String title, String note, String frames) {
    return ("<div class=\"passbook-steps " + Markup.NO_MATHS + "\">")
        + ("<div><b>"
            + Markup.escape(Markup.shorten(title, MAX_CAPTION_CHARACTERS))
            + "</b> "
            + Markup.escape(note)
            + "</div>\n")
        + (frames + "</div>" + SCRIPT);
  }

  public static String page(String title, String body) {
    return "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
        + ("<title>" + Markup.escape(title) + "</title>")
        + ("<body style=\"font-family:sans-serif\">\n" + body + "\n</body></html>\n");
  }
}
