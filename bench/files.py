"""Whole processes on files in the page cache: the command beside the programs that people would write."""

import importlib.util
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
Command = list[str | Path]


@dataclass
class Run:
    name: str
    command: Command
    rounds: int = 5
    seconds: float = float("inf")
    mebibytes: float = 0
    answers: bool = True  # prints the answer first


@dataclass
class Race:
    """The first run is the baseline."""

    title: str
    runs: list[Run]
    charted: bool = False


def run_once(run: Run) -> bytes | None:
    """Returns the answer. A child's peak memory is at least this script's, so the script must stay small."""
    started = time.perf_counter()
    with subprocess.Popen(run.command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        answer = process.stdout.read(100).split()[:1]
        while process.stdout.read(1 << 16):
            pass
        _, process.returncode, usage = os.wait4(process.pid, 0)
    run.seconds = min(run.seconds, time.perf_counter() - started)
    run.mebibytes = max(run.mebibytes, usage.ru_maxrss / 1024)
    if process.returncode:
        sys.exit(f"{run.name} failed")
    return answer[0] if run.answers else None


def race(title: str, path: Path, runs: list[Run], *, charted: bool = False) -> Race:
    """Takes turns, so that a busy moment does not fall on one contender, and keeps each one's best round."""
    title = f"{title}, {path.stat().st_size / 1e6:.0f} MB"
    print(title, file=sys.stderr)
    os.sync()
    answers = {run_once(run) for turn in range(5) for run in runs if turn < run.rounds}
    path.unlink()
    if len(answers - {None}) != 1:
        sys.exit(f"the answers differ: {answers}")
    return Race(title, runs, charted)


def bytes_in_large_pages() -> int:
    """Of the whole page cache; 0 where the system does not say."""
    info = Path("/proc/meminfo")
    found = re.search(r"FileHugePages:\s*(\d+)", info.read_text()) if info.exists() else None
    return int(found[1]) * 1024 if found else 0


class Bench:
    def __init__(self, build: Path, folder: Path, scale: int) -> None:
        """`scale` multiplies the rows."""
        self.dungeon, self.baseline = build / "dungeon", build / "bench/bench_baseline"
        self.folder, self.scale = folder, scale
        self.rounds = 5 if scale == 1 else 2

    def generate(self, name: str, rows: int, cols: int, *flags: str) -> Path:
        path = self.folder / name
        size = ["--rows", str(rows), "--cols", str(cols)]
        subprocess.run([self.dungeon, "generate", "--kind", "harsh", *size, *flags, "-o", path], check=True)
        return path

    def solve(self, name: str, path: Path, threads: int, *flags: str) -> Run:
        return Run(name, [self.dungeon, "solve", path, "--threads", str(threads), *flags], self.rounds)

    def usual_runs(self, path: Path) -> list[Run]:
        piped = 'cat "$1" | "$0" solve --threads 2 --route'
        return [
            self.solve("one thread", path, 1),
            self.solve("two threads", path, 2),
            self.solve("one thread, with the route", path, 1, "--route"),
            self.solve("two threads, with the route", path, 2, "--route"),
            Run("the same from a pipe", ["sh", "-c", piped, self.dungeon, path], 1),
        ]

    def plain(self, name: str, method: str, path: Path, rows: int, cols: int) -> Run:
        rounds = 1 if method == "scanf" else self.rounds
        return Run(name, [self.baseline, method, path, str(rows), str(cols)], rounds)

    def npy(self) -> Iterator[Race]:
        """Linux caches a file in pages about as large as the writes that made it, while it has such pages free."""
        rows, cols = 16000 * self.scale, 16100
        narrow, path = self.generate("narrow.npy", rows, cols), self.folder / "map.npy"
        before = bytes_in_large_pages()
        subprocess.run([sys.executable, HERE / "with_numpy.py", "widen", narrow, path], check=True)
        share = min(1, max(0, bytes_in_large_pages() - before) / path.stat().st_size)
        narrow.unlink()
        title = f"{rows} x {cols} int32 `.npy`, cached"
        copy = self.folder / "copy.npy"
        if self.scale == 1:
            subprocess.run(["dd", f"if={path}", f"of={copy}", "bs=4096"], check=True, stderr=subprocess.DEVNULL)
        runs = [self.plain("mapping it, and plain", "npy", path, rows, cols), *self.usual_runs(path)]
        runs.append(self.solve("one thread, `--no-mmap`", path, 1, "--no-mmap"))
        yield race(f"{title} {share:.0%} in large pages", path, runs, charted=True)
        if self.scale == 1:
            runs = [self.plain("mapping it, and plain", "npy", copy, rows, cols), *self.usual_runs(copy)[:4]]
            yield race(f"{title} in 4 KiB pages", copy, runs)

    def two_long_rows(self) -> Race:
        path = self.generate("long.npy", 2, 5_000_000)
        runs = [self.solve("`solve`", path, 1), self.solve("`solve --route`", path, 1, "--route")]
        for command, *flags in (["explain"], ["table"], ["draw", "-o", str(self.folder / "long.svg")]):
            runs.append(Run(f"`{command}`", [self.dungeon, command, path, "--threads", "1", *flags], 2, answers=False))
        return race("2 x 5000000 `.npy`", path, runs)

    def text(self, kind: str, name: str) -> Race:
        rows, cols = 4000 * self.scale, 8000
        path = self.generate(name, rows, cols)
        runs = [self.plain("a digit loop, and plain", "digits", path, rows, cols), *self.usual_runs(path)]
        if name.endswith(".txt") and self.scale == 1:
            runs.append(self.plain("`scanf`, and plain", "scanf", path, rows, cols))
            if importlib.util.find_spec("numba"):
                runs.append(
                    Run("`numpy.loadtxt`, and Numba", [sys.executable, HERE / "with_numpy.py", "solve", path], 2)
                )
        elif not name.endswith(".txt"):
            del runs[3:5]
        return race(f"{rows} x {cols} {kind}", path, runs, charted=kind == "text")

    def past_four_billion_cells(self) -> Race:
        path = self.generate("huge.npy", 66000, 66000, "--min", "-127", "--max", "127")
        runs = [self.plain("mapping it, and plain", "npy", path, 66000, 66000), *self.usual_runs(path)[:4]]
        return race("66000 x 66000 int8 `.npy`", path, runs)

    def races(self) -> Iterator[Race]:
        yield from self.npy()
        yield self.text("text", "map.txt")
        if self.scale == 1:
            yield self.text("CSV", "map.csv")
            yield self.text("JSON on one line", "map.json")
            yield self.two_long_rows()
        else:
            yield self.past_four_billion_cells()
