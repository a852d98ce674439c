"""Whole processes on files and pipes: the command beside the programs that people would write."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from race import Bench, evict

WITH_NUMPY = Path(__file__).resolve().with_name("with_numpy.py")


@dataclass
class Run:
    name: str
    command: list[str | Path]
    answers: bool = True  # it prints the answer first
    seconds: float = float("inf")
    mebibytes: float = 0

    def once(self) -> bytes | None:
        """Returns the answer."""
        started = time.perf_counter()
        with subprocess.Popen(self.command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            answer = process.stdout.read(100).split()[:1]
            while process.stdout.read(1 << 16):
                pass
            _, process.returncode, usage = os.wait4(process.pid, 0)
        self.seconds = min(self.seconds, time.perf_counter() - started)
        self.mebibytes = max(self.mebibytes, usage.ru_maxrss / 1024)
        if process.returncode:
            sys.exit(f"{self.name} failed")
        return answer[0] if self.answers else None


class MapFile:
    """A generated file, which a `with` block deletes at its end."""

    def __init__(self, bench: Bench, name: str, rows: int, cols: int, *flags: str) -> None:
        bench.make("dungeon_command", "bench_baseline")
        self.bench, self.path, self.size = bench, bench.folder / name, [str(rows), str(cols)]
        self.dungeon = bench.build / "dungeon"
        recipe = ["--kind", "harsh", "--rows", str(rows), "--cols", str(cols), *flags]
        subprocess.run([self.dungeon, "generate", *recipe, "-o", self.path], check=True)

    def __enter__(self) -> "MapFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.path.unlink()

    def save_as(self, dtype: str) -> None:
        """Writes it again with numpy.save, whose one large write Linux caches in large pages while it has them free."""
        subprocess.run([sys.executable, WITH_NUMPY, "convert", self.path, dtype], check=True)

    def cache_in_small_pages(self) -> None:
        copy = self.path.with_name("copy")
        subprocess.run(["dd", f"if={self.path}", f"of={copy}", "bs=4096"], check=True, stderr=subprocess.DEVNULL)
        copy.replace(self.path)

    def solve(self, name: str, *flags: str, threads: int = 1) -> Run:
        return Run(name, [self.dungeon, "solve", self.path, "--threads", str(threads), *flags])

    def variants(self, name: str) -> list[Run]:
        return [self.solve(f"{name}, two threads", threads=2), self.solve(f"{name}, with the route", "--route")]

    def plain(self, method: str = "") -> Run:
        method = method or ("mmap" if self.path.suffix == ".npy" else "digits")
        name = f"{'a loop over digits' if method == 'digits' else method}, then the plain loop"
        return Run(name, [self.bench.build / "bench/bench_baseline", method, self.path, *self.size])

    def race(self, baseline: Run, runs: list[Run], rounds: int = 5, *, cold: bool = False) -> None:
        """The contenders take turns, except on a `cold` file, which is dropped from the page cache before each round.

        A virtual machine is slow to hand out pages that were long unused, and each contender frees pages of the size
        that it needs itself.
        """
        os.sync()
        answers, everyone = set(), [baseline, *runs]
        for run in [run for run in everyone for _ in range(rounds)] if cold else everyone * rounds:
            if cold:
                evict(self.path)
            answers.add(run.once())
        if len(answers - {None}) != 1:
            sys.exit(f"the answers differ: {answers}")
        for run in runs:
            memory = f", in {run.mebibytes:.0f} MiB against {baseline.mebibytes:.0f}"
            self.bench.report(run.name, run.seconds, baseline.name, baseline.seconds, memory)

    def race_the_pipe(self, name: str) -> None:
        reading = Run("only reading that pipe", ["sh", "-c", 'cat "$0" | cat >/dev/null', self.path], answers=False)
        piped = Run(name, ["sh", "-c", 'cat "$0" | "$1" solve --threads 1', self.path, self.dungeon])
        self.race(reading, [piped], 3)


def manual(bench: Bench) -> None:
    with MapFile(bench, "map.npy", 16000, 16100) as file:
        file.save_as("int32")
        file.race(file.plain(), [file.solve("1 GB `.npy` file in the page cache")])
        file.race_the_pipe("1 GB `.npy` from a pipe")
        if hasattr(os, "posix_fadvise"):
            file.race(file.plain(), [file.solve("1 GB `.npy` file on the disk")], 3, cold=True)
    with MapFile(bench, "map.txt", 4000, 8000) as file:
        file.race(file.plain(), [file.solve("150 MB of text in the page cache")])


def more(bench: Bench) -> None:
    with MapFile(bench, "map.npy", 16000, 16100) as file:
        file.save_as("int32")
        file.race(file.plain(), [*file.variants("1 GB `.npy`"), file.solve("1 GB `.npy`, `--no-mmap`", "--no-mmap")])
        file.cache_in_small_pages()
        file.race(file.plain(), [file.solve("1 GB `.npy` cached in 4 KiB pages")])
    with MapFile(bench, "a.npy", 8000, 8100) as whole, MapFile(bench, "b.npy", 8000, 8100) as floats:
        whole.save_as("int32")
        floats.save_as("float64")
        floats.race(whole.solve("the same as int32"), [floats.solve("8000 x 8100 float64 `.npy`")])
    with MapFile(bench, "map.txt", 4000, 8000) as file:
        file.race(file.plain(), file.variants("150 MB of text"))
        file.race_the_pipe("150 MB of text from a pipe")
        with_numba = Run("`numpy.loadtxt`, then Numba", [sys.executable, WITH_NUMPY, "solve", file.path])
        for baseline in file.plain("scanf"), with_numba:
            file.race(baseline, [file.solve("150 MB of text")], 2)
    for kind in "CSV", "JSON":
        with MapFile(bench, f"map.{kind.lower()}", 4000, 8000) as file:
            file.race(file.plain(), [file.solve(f"150 MB of {kind}")])
    with MapFile(bench, "long.npy", 2, 5_000_000) as file:
        runs = [
            Run(f"`{command}` on 2 x 5000000", [file.dungeon, command, file.path, *flags], answers=False)
            for command, *flags in (["explain"], ["table"], ["draw", "-o", str(bench.folder / "long.svg")])
        ]
        file.race(file.solve("`solve --route` on it", "--route"), runs, 2)


def large(bench: Bench) -> None:
    def race(file: MapFile, name: str) -> None:
        file.race(file.plain(), [file.solve(name), *file.variants(name)], 2)

    with MapFile(bench, "map.npy", 160000, 16100) as file:
        file.save_as("int32")
        race(file, "10 GB `.npy`")
    with MapFile(bench, "map.txt", 40000, 8000) as file:
        race(file, "1.5 GB of text")
    with MapFile(bench, "map.npy", 66000, 66000, "--min", "-127", "--max", "127") as file:
        race(file, "66000 x 66000 int8 `.npy`, past 2^32 cells")
