"""Runs a notebook in many Passbook kernels at once, and prints the time and memory that each took.

Run it with the Python of a Jupyter that has the kernel. All kernels start together, and none stops
until all have finished. The exit status is 1 if a kernel dies, or a cell fails or writes to standard
error. Memory is read from /proc, so it is shown on Linux only.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager

TOUR = Path(__file__).resolve().parent.parent / "notebooks" / "00-tour.ipynb"
PATIENCE_SECONDS = 600
COLUMNS = ["ready s", "done s", "peak MB", "resident MB", "proportional MB"]


class Student:
    """One kernel, in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manager = AsyncKernelManager(kernel_name="passbook")
        self.seconds: list[float] = []
        self.problems: list[str] = []

    async def work(self, cells: list[str], start: float) -> None:
        self.folder.mkdir()
        await self.manager.start_kernel(cwd=str(self.folder))
        client = self.manager.client()
        client.start_channels(hb=False)
        try:
            await client.wait_for_ready(timeout=PATIENCE_SECONDS)
            self.seconds.append(time.monotonic() - start)
            for cell in cells:
                await client.execute_interactive(cell, allow_stdin=False, timeout=PATIENCE_SECONDS, output_hook=self.inspect)
            self.seconds.append(time.monotonic() - start)
        except (RuntimeError, TimeoutError) as failure:
            self.problems.append(repr(failure))
        finally:
            client.stop_channels()

    def inspect(self, message: dict) -> None:
        content = message["content"]
        if message["msg_type"] == "error":
            self.problems.append(f"{content['ename']}: {content['evalue']}")
        elif message["msg_type"] == "stream" and content["name"] == "stderr":
            self.problems.append(content["text"])

    def megabytes(self) -> list[float]:
        """Proportional memory divides each shared page among the processes that map it."""
        process = Path("/proc", str(self.manager.provisioner.pid))
        if not process.exists():
            return []
        lines = ((process / "status").read_text() + (process / "smaps_rollup").read_text()).splitlines()
        fields = dict(line.split(":", 1) for line in lines)
        return [int(fields[name].split()[0]) / 1024 for name in ("VmHWM", "Rss", "Pss")]


def print_row(label: str, cells: list[str]) -> None:
    print(f"{label:<8}" + "".join(f"{cell:>17}" for cell in cells))


async def report(students: list[Student]) -> bool:
    print_row("kernel", COLUMNS)
    rows = []
    for number, student in enumerate(students, 1):
        if not await student.manager.is_alive():
            student.problems.append("the kernel died")
        if student.problems:
            print(f"{number:<8}FAILED: " + "\n".join(student.problems))
        else:
            rows.append(student.seconds + student.megabytes())
            print_row(str(number), [f"{value:.0f}" for value in rows[-1]])
    print_row("most", [f"{max(column):.0f}" for column in zip(*rows)])
    print_row("mean", [f"{sum(column) / len(rows):.0f}" for column in zip(*rows)])
    print(f"{len(rows)} of {len(students)} kernels finished with no error")
    return len(rows) == len(students)


async def run_class(size: int, notebook: Path) -> bool:
    cells = [cell.source for cell in nbformat.read(notebook, as_version=4).cells if cell.cell_type == "code"]
    with tempfile.TemporaryDirectory() as room:
        students = [Student(Path(room, str(number))) for number in range(size)]
        start = time.monotonic()
        try:
            await asyncio.gather(*(student.work(cells, start) for student in students))
            return await report(students)
        finally:
            await asyncio.gather(*(student.manager.shutdown_kernel() for student in students if student.manager.has_kernel))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", type=int, help="how many kernels to run")
    parser.add_argument("notebook", type=Path, nargs="?", default=TOUR, help="the tour, unless given")
    arguments = parser.parse_args()
    if arguments.kernels < 1:
        parser.error("there must be at least one kernel")
    sys.exit(0 if asyncio.run(run_class(arguments.kernels, arguments.notebook)) else 1)
