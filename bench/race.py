"""What the parts of the benchmark share: the build, the timing, and the rows of the one table that they print."""

import importlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Work = Callable[[], Any]
HEADER = "| Work | Time | Baseline | Its time | The work is |\n|---|--:|---|--:|---|"


def duration(seconds: float) -> str:
    value, unit = (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    return f"{value:.{int(value < 10)}f} {unit}"


def evict(path: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@dataclass
class Bench:
    build: Path
    folder: Path  # for temporary files
    rows: dict[str, tuple[float, str, float]] = field(default_factory=dict)

    def make(self, *targets: str) -> None:
        command = ["cmake", "--build", str(self.build), "-j", str(os.cpu_count()), "--target", *targets]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def module(self) -> Any:  # noqa: ANN401
        """The Python module of this build."""
        self.make("dungeon_python")
        sys.path.insert(0, str(self.build / "python"))
        return importlib.import_module("dungeon")

    def report(self, work: str, seconds: float, baseline: str, baseline_seconds: float, remark: str = "") -> None:
        ratio, word = max((baseline_seconds / seconds, "fast"), (seconds / baseline_seconds, "slow"))
        verdict = f"{ratio:.{int(ratio < 10)}f} times as {word}{remark}"
        print(f"| {work} | {duration(seconds)} | {baseline} | {duration(baseline_seconds)} | {verdict} |", flush=True)
        self.rows.setdefault(work, (seconds, baseline, baseline_seconds))

    def race(
        self, works: dict[str, Work], baselines: dict[str, Work], rounds: int = 5, *, same: bool = True, calls: int = 1
    ) -> None:
        """Reports each work beside each baseline. If they should give the `same` answer, that is checked.

        The contenders take turns, so that a busy moment does not fall on one of them, and each one's best round counts.
        """
        contenders = baselines | works
        best = dict.fromkeys(contenders, float("inf"))
        answers = set()
        for name in [*contenders] * rounds:
            started = time.perf_counter()
            for _ in range(calls):
                answer = contenders[name]()
            best[name] = min(best[name], (time.perf_counter() - started) / calls)
            if same:
                answers.add(answer)
            del answer
        if len(answers) > 1:
            sys.exit(f"the answers of {list(contenders)} differ: {answers}")
        for work in works:
            for baseline in baselines:
                self.report(work, best[work], baseline, best[baseline])
