"""Makes the students' notebooks from the instructor's, and runs them to save their outputs.

usage: course.py [--check] [LESSON...]

A lesson is named by the start of its name, such as 03. With --check nothing is written, and the
exit status is 1 if a students' copy is out of date.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbclient
import nbformat
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parent.parent
INSTRUCTOR = ROOT / "instructor"
STUDENTS = ROOT / "notebooks"
MAX_BYTES = 1_000_000
PROGRESS_BAR = re.compile(r".* [█░]+ \d+/\d+")


class Problem(Exception):
    """Something that the author of a lesson must mend."""


def without_solutions(source: Path, folder: Path) -> NotebookNode:
    """The lesson as nbgrader releases it, made in a scratch course."""
    assignment = source.parent.name
    (folder / "source" / assignment).mkdir(parents=True)
    shutil.copy(source, folder / "source" / assignment)
    shutil.copy(INSTRUCTOR / "nbgrader_config.py", folder)
    command = [sys.executable, "-m", "nbgrader", "generate_assignment", assignment]
    nbgrader = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if nbgrader.returncode != 0:
        raise Problem(f"nbgrader refused it:\n{nbgrader.stderr}")
    return nbformat.read(folder / "release" / assignment / source.name, as_version=4)


def students_copy(source: Path) -> NotebookNode:
    with tempfile.TemporaryDirectory() as folder:
        notebook = without_solutions(source, Path(folder))
        try:
            nbclient.execute(notebook, cwd=folder, record_timing=False, coalesce_streams=True)
        except CellExecutionError as failure:
            raise Problem(str(failure)) from None
    for cell in notebook.cells:
        if "outputs" in cell:  # Whether a progress bar shows depends on the machine's speed.
            cell.outputs = [out for out in cell.outputs if not PROGRESS_BAR.fullmatch(text_of(out))]
    size = len(nbformat.writes(notebook).encode())
    if size > MAX_BYTES:
        raise Problem(f"with its outputs it has {size:,} bytes, and the limit is {MAX_BYTES:,}")
    return notebook


def text_of(output: NotebookNode) -> str:
    return output.get("text") or output.get("evalue") or output.get("data", {}).get("text/plain", "")


def without_timings(lines: list[str]) -> list[str]:
    """A sweep's table has a row of compile times, which also sets the widths of its columns."""
    untimed = [line for line in lines if not line.startswith("compile µs")]
    return lines if untimed == lines else [" ".join(line.split()) for line in untimed]


def outline(notebook: NotebookNode, with_outputs: bool) -> list[str]:
    """What must not be out of date. Pictures count by their text forms, since fonts vary."""
    lines = []
    for cell in notebook.cells:
        lines += [f"{cell.cell_type} {sorted(cell.metadata.get('nbgrader', {}).items())}"]
        lines += cell.source.splitlines()
        if with_outputs and "timed" not in cell.metadata.get("tags", []):
            lines += without_timings("".join(map(text_of, cell.get("outputs", []))).splitlines())
    return lines


def java_release(notebook: NotebookNode) -> str:
    return re.split(r"\D", notebook.metadata.get("language_info", {}).get("version", ""))[0]


def require_current(copy: Path, fresh: NotebookNode) -> None:
    if not copy.exists():
        raise Problem("it has no students' copy; run ./passbook regenerate course")
    saved = nbformat.read(copy, as_version=4)
    same_java = java_release(saved) == java_release(fresh)  # Lessons show the JDK's own methods.
    changes = list(difflib.unified_diff(outline(saved, same_java), outline(fresh, same_java), "saved", "fresh", lineterm=""))
    if changes:
        raise Problem("the students' copy is stale; run ./passbook regenerate course\n" + "\n".join(changes[:40]))


def process(source: Path, check: bool) -> bool:
    try:
        fresh = students_copy(source)
        if check:
            require_current(STUDENTS / source.name, fresh)
        else:
            nbformat.write(fresh, STUDENTS / source.name)
    except Problem as problem:
        print(f"{source.name}: {problem}", file=sys.stderr)
        return False
    print(f"{source.name}: {'up to date' if check else 'written'}")
    return True


def main(arguments: list[str]) -> int:
    check = "--check" in arguments
    wanted = [argument for argument in arguments if argument != "--check"]
    sources = sorted(INSTRUCTOR.glob("source/*/*.ipynb"))
    for start in wanted:
        if not any(source.name.startswith(start) for source in sources):
            print(f"no lesson's name starts with {start}", file=sys.stderr)
            return 2
    chosen = [source for source in sources if source.name.startswith(tuple(wanted) or "")]
    with ProcessPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        return 0 if all(list(pool.map(process, chosen, [check] * len(chosen)))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
