"""Measures Jupyter kernels through jupyter_client, for passbook.bench.AgainstIJava.

Usage: kernels.py TOUR.ipynb. Each line of input, such as "launch passbook", names a measure and a
kernel. The answer is a line with one number. The kernels are found on JUPYTER_PATH.
"""

import contextlib
import itertools
import json
import queue
import subprocess
import sys
import time

from jupyter_client.manager import KernelManager

PATIENCE_SECONDS = 120
IDLE_SECONDS = 10
RECONNECT_MILLIS = 5
LOADED = ("Scheduler", "LinearScan")

# What a student types first, as in the README.
FIRST_METHOD = """class Box { int a, b; }
int pick(Box box, int p) { int x = box.a; if (p > 0) box.b = 1; return x; }"""
FIRST_CHART = 'chart(schedule(graph("pick")))'

# Twenty lines, with a constant that differs in each round, so that nothing can be reused.
REDEFINITION = """int settle(Box box, int[] values, int limit) {
    int total = box.a;
    int best = %d;
    for (int i = 0; i < values.length; i++) {
        int value = values[i] + box.b;
        if (value > limit) {
            box.a = value;
            total += limit;
        } else {
            total += value;
        }
        if (total > best) {
            best = total;
        }
    }
    if (best > limit) {
        box.b = best - limit;
    }
    return total + box.a;
}
chart(schedule(graph("settle")))"""

# The sum starts from a constant that differs in each round, for the same reason.
PRODUCT = """void product(int n, double[][] a, double[][] b, double[][] c) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            double sum = %d;
            for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
            c[i][j] = sum;
        }
}
code(optimize(scop(graph("product"))))"""


class Kernel:
    """A running kernel."""

    def __init__(self, name):
        self.manager = KernelManager(kernel_name=name)
        self.manager.start_kernel(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.client = self.manager.client()
        # By default a socket tries again every 100 to 200 ms, which would blur both launch times.
        self.client.context.reconnect_ivl = RECONNECT_MILLIS
        self.client.start_channels(hb=False)
        self.await_connection()

    def await_connection(self):
        """As the client's wait_for_ready, less the 200 ms of silence that it ends by waiting for."""
        while True:
            self.client.kernel_info(reply=True, timeout=PATIENCE_SECONDS)
            with contextlib.suppress(queue.Empty):
                return self.client.get_iopub_msg(timeout=RECONNECT_MILLIS / 1000)

    def run(self, code):
        """Runs a cell until the kernel is idle again, and returns its result by media type."""
        result = {}

        def keep(message):
            if message["msg_type"] == "execute_result":
                result.update(message["content"]["data"])

        reply = self.client.execute_interactive(
            code, allow_stdin=False, output_hook=keep, timeout=PATIENCE_SECONDS
        )
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"{code} failed: {reply['content']}")
        return result

    def add(self):
        if self.run("1+1").get("text/plain") != "2":
            raise RuntimeError("1+1 did not give 2")

    def chart(self, code):
        if "image/svg" not in str(self.run(code)):
            raise RuntimeError("the schedule was not charted")

    def confirm(self, condition):
        if self.run(condition).get("text/plain") != "true":
            raise RuntimeError(f"{condition} is not true")

    def resident_megabytes(self):
        process = str(self.manager.provisioner.pid)
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", process])) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)


class Measures:
    """Each measure takes a kernel's name. Any kernel but ours is given 1+1."""

    def __init__(self, tour):
        self.tour = tour
        self.warm_kernels = {}
        self.constants = itertools.count(1)

    def launch(self, name):
        start = time.perf_counter()
        with Kernel(name) as kernel:
            kernel.add()
            return milliseconds_since(start)

    def chart(self, name):
        if name != "passbook":
            return self.launch(name)
        start = time.perf_counter()
        with Kernel(name) as kernel:
            kernel.run(FIRST_METHOD)
            kernel.chart(FIRST_CHART)
            return milliseconds_since(start)

    def warm(self, name):
        if name not in self.warm_kernels:
            self.warm_kernels[name] = Kernel(name)
            self.warm_kernels[name].run("class Box { int a, b; }")
        kernel = self.warm_kernels[name]
        start = time.perf_counter()
        if name != "passbook":
            kernel.add()
        else:
            kernel.chart(REDEFINITION % next(self.constants))
        return milliseconds_since(start)

    def generate(self, name):
        if "generate" not in self.warm_kernels:
            self.warm_kernels["generate"] = Kernel(name)
        start = time.perf_counter()
        result = self.warm_kernels["generate"].run(PRODUCT % next(self.constants))
        if "kTile" not in result["text/plain"]:
            raise RuntimeError("the product was not tiled")
        return milliseconds_since(start)

    def sweep(self, variant):
        """Here the name is that of a variant: the default, or one with two passes loaded."""
        if "sweep" not in self.warm_kernels:
            kernel = self.warm_kernels["sweep"] = Kernel("passbook")
            kernel.run('var library = methods("java.util"); var loaded = Variant.DEFAULT;')
            for name in LOADED:
                reply = kernel.client.execute(f"%load {name}", reply=True, timeout=PATIENCE_SECONDS)
                kernel.run(reply["content"]["payload"][0]["text"])
                kernel.run("loaded = loaded.with(mine);")
        start = time.perf_counter()
        self.warm_kernels["sweep"].confirm(f"sweep(library, {variant}, {variant}).isRight()")
        return milliseconds_since(start)

    def benchmarks(self, name):
        """A new kernel's first sweep, with its picture."""
        with Kernel(name) as kernel:
            kernel.add()
            start = time.perf_counter()
            kernel.run("var result = sweep(benchmarks(), Variant.DEFAULT, LATEST); result")
            elapsed = milliseconds_since(start)
            kernel.confirm("result.isRight()")
            return elapsed

    def memory(self, name):
        with Kernel(name) as kernel:
            for cell in self.tour if name == "passbook" else ["1+1"]:
                kernel.run(cell)
            time.sleep(IDLE_SECONDS)
            return kernel.resident_megabytes()

    def close(self):
        for kernel in self.warm_kernels.values():
            kernel.__exit__()


def milliseconds_since(start):
    return (time.perf_counter() - start) * 1000


def code_cells(notebook):
    with open(notebook, encoding="utf-8") as file:
        cells = json.load(file)["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def main():
    measures = Measures(code_cells(sys.argv[1]))
    try:
        for line in sys.stdin:
            measure, name = line.split()
            print(getattr(measures, measure)(name), flush=True)
    finally:
        measures.close()


if __name__ == "__main__":
    main()
