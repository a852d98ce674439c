"""The C library on maps in memory. The cases and their timing are in memory.c."""

import subprocess
import sys

from race import Bench


def run(bench: Bench, group: str) -> None:
    bench.make("bench_memory")
    with subprocess.Popen([bench.build / "bench/bench_memory", group], stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or []:
            work, seconds, baseline, baseline_seconds = line.split("\t")
            bench.report(work, float(seconds), baseline, float(baseline_seconds))
    if process.returncode:
        sys.exit(1)


def manual(bench: Bench) -> None:
    run(bench, "manual")


def more(bench: Bench) -> None:
    run(bench, "more")
