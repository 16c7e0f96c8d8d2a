"""Runs the examples of docs/gallery.md in a kernel, and writes the picture that follows each."""

import base64
import re
from pathlib import Path

import nbclient
import nbformat

DOCS = Path(__file__).resolve().parent.parent / "docs"

# A block of Java, and then perhaps its picture. The title of a stepper's picture names the step.
EXAMPLE = re.compile(r'```java\n(.*?)```\s*(?:!\[[^]]*]\((\S+?)(?: "Step (\d+)")?\))?', re.DOTALL)
IMAGE = re.compile(r'src="data:image/svg\+xml;base64,([^"]*)"')


def picture(output: dict[str, str], step: int) -> bytes:
    """The image that the notebook shows, which has both themes; for panes, all of them in one."""
    if output["text/html"].startswith('<div class="passbook-panes'):
        return output["image/svg+xml"].encode()
    return base64.b64decode(IMAGE.findall(output["text/html"])[step - 1])


def main() -> None:
    examples = EXAMPLE.findall((DOCS / "gallery.md").read_text(encoding="utf-8"))
    cells = [nbformat.v4.new_code_cell(code) for code, _, _ in examples]
    notebook = nbclient.execute(nbformat.v4.new_notebook(cells=cells), kernel_name="passbook")
    for old in (DOCS / "images" / "gallery").glob("*.svg"):
        old.unlink()
    for cell, (_, name, step) in zip(notebook.cells, examples):
        if name:
            (DOCS / name).parent.mkdir(parents=True, exist_ok=True)
            (DOCS / name).write_bytes(picture(cell.outputs[-1].data, int(step or 1)))
            print("wrote", Path("docs", name))


if __name__ == "__main__":
    main()
