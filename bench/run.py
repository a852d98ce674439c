"""Runs the benchmark and prints its table in Markdown. With no part named, it runs all but `manual` and `large`."""

import argparse
import importlib
import platform
import re
import subprocess
import tempfile
from pathlib import Path

import chart
from race import HEADER, Bench

# Each is a module here. Its `manual` measures the rows of docs/performance.md, and its `more` the others. `files` comes
# before those that load NumPy, since a child's peak memory is at least that of this script.
MODULES = ["memory", "files", "arrays", "search", "trips"]
OTHER_PARTS = {"manual": "the rows of docs/performance.md", "large": "files of ten times the size, on 16 GB of disk"}


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.machine()


def draw_chart(bench: Bench, machine: str) -> None:
    """Charts the rows whose baseline is the plain loop."""
    groups = {
        work.replace("`", ""): {baseline: baseline_seconds * 1000, "dungeon": seconds * 1000}
        for work, (seconds, baseline, baseline_seconds) in bench.rows.items()
        if baseline.endswith("the plain loop")
    }
    path = bench.build / "speed.svg"
    path.write_text(chart.draw("Time to the answer", f"{machine}. Each pair has its own scale.", groups))
    print(f"\nThe chart is {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    listed = ", ".join([*MODULES, *(f"{name} ({what})" for name, what in OTHER_PARTS.items())])
    parser.add_argument("parts", nargs="*", metavar="PART", help=listed)
    arguments = parser.parse_args()
    build, parts = arguments.build.resolve(), arguments.parts or MODULES
    if set(parts) - {*MODULES, *OTHER_PARTS}:
        parser.error(f"the parts are {listed}")
    machine = f"{subprocess.check_output([build / 'dungeon', '--version'], text=True).strip()} on {processor()}"
    print(f"{machine}\n\n{HEADER}", flush=True)
    with tempfile.TemporaryDirectory(dir=build) as folder:
        bench = Bench(build, Path(folder))
        if "large" in parts:
            importlib.import_module("files").large(bench)
        for name in MODULES:
            if name in parts or "manual" in parts:
                importlib.import_module(name).manual(bench)
            if name in parts:
                importlib.import_module(name).more(bench)
    if parts == ["manual"]:
        draw_chart(bench, machine)


if __name__ == "__main__":
    main()
