"""Data as people have it: files that are not in the page cache, floats, tables and stacks. All on one thread."""

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

Work = Callable[[], Any]
RANDOM = np.random.default_rng(1)


def harsh(*shape: int) -> Any:  # noqa: ANN401
    return RANDOM.integers(-1000, 301, shape, dtype=np.int32)


def race(
    baseline: str, plain: Work, ours: dict[str, Work], rounds: int, cold: Path | None = None, same: bool = True
) -> None:
    """Takes turns, so that a busy moment does not fall on one contender, and keeps each one's best round.

    On a cold file each runs its rounds together: a virtual machine is slow to hand out pages that were long unused, and
    each contender frees pages of the size that it needs itself.
    """
    contenders = {baseline: plain} | ours
    best = dict.fromkeys(contenders, float("inf"))
    expected = None
    for name in [name for name in contenders for _ in range(rounds)] if cold else [*contenders] * rounds:
        if cold:
            evict(cold)
        started = time.perf_counter()
        answer = contenders[name]()
        best[name] = min(best[name], time.perf_counter() - started)
        if same:
            expected = answer if expected is None else expected
            if not np.array_equal(answer, expected):
                sys.exit(f"the answer of {name} differs from that of {baseline}")
        del answer
    for name in ours:
        figures = (
            f"{best[name] * 1000:.1f} | {baseline} | {best[baseline] * 1000:.1f} | {best[baseline] / best[name]:.2f}"
        )
        print(f"| {name} | {figures} |", flush=True)


def run(*command: object) -> int:
    return int(subprocess.check_output([str(word) for word in command]).split()[0])


def evict(path: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def cold_file(dungeon: Any, build: Path, folder: Path) -> None:  # noqa: ANN401
    if not hasattr(os, "posix_fadvise"):
        return
    path, rows, cols = folder / "cold.npy", 16000, 16100
    np.save(path, harsh(rows, cols))
    solve = partial(run, build / "dungeon", "solve", "--threads", 1, path)
    ours: dict[str, Work] = {
        "1 GB `.npy` not in the page cache, mapped": solve,
        "the same, `--no-mmap`": partial(solve, "--no-mmap"),
        "the same, `dungeon.solve_file`": lambda: dungeon.solve_file(path, route=False, threads=1).health,
    }
    plain = partial(run, build / "bench/bench_baseline", "npy", path, rows, cols)
    race("mapping it, and plain", plain, ours, 3, cold=path)
    path.unlink()


def other_types(dungeon: Any, build: Path, folder: Path) -> None:  # noqa: ANN401
    def solve(cells: object, **keywords: object) -> Work:
        return lambda: dungeon.solve(cells, route=False, threads=1, **keywords).health

    cells = harsh(8000, 8100)
    arrays = {f"8000 x 8100 `{name}`": solve(cells.astype(name)) for name in ("float64", "float32", ">i4", ">f8")}
    race("`int32`", solve(cells), arrays, 7)
    walled = np.where(cells == 7, np.nan, cells)
    race("`int32` with walls", solve(cells, wall=7), {"`float64` with NaN for walls": solve(walled, wall=np.nan)}, 7)
    gains = cells + 1000
    arrays = {f"`{name}`, all gains": solve(gains.astype(name)) for name in ("uint16", "uint32")}
    race("`int32`, all gains", solve(gains), arrays, 7)
    del arrays, gains, walled

    files = {}
    for name in "int32", "float64":
        np.save(folder / name, cells.astype(name))
        files[name] = partial(run, build / "dungeon", "solve", "--threads", 1, folder / f"{name}.npy")
    race("`int32` `.npy`", files["int32"], {"`float64` `.npy` in the page cache": files["float64"]}, 5)


def table(dungeon: Any) -> None:  # noqa: ANN401
    cells = harsh(8000, 8100)
    ours: dict[str, Work] = {"`table_buffer` of 8000 x 8100": lambda: dungeon.table_buffer(cells, threads=1)}
    race('`astype("int64")`', lambda: cells.astype("int64"), ours, 5, same=False)


def across_the_stack(stack: Any) -> Any:  # noqa: ANN401
    """The rolling row, with a NumPy vector of all the maps for each cell."""
    count, rows, cols = stack.shape
    need = np.full((cols + 1, count), 1 << 30, np.int32)
    need[cols - 1] = 1
    for row in reversed(range(rows)):
        for col in reversed(range(cols)):
            need[col] = np.maximum(1, np.minimum(need[col], need[col + 1]) - stack[:, row, col])
    return need[0]


def many_maps(dungeon: Any) -> None:  # noqa: ANN401
    stack = harsh(1_000_000, 5, 5)
    ours: dict[str, Work] = {"`solve_many` of a million 5 x 5": lambda: dungeon.solve_many(stack, threads=1)}
    race("NumPy across the stack", partial(across_the_stack, stack), ours, 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--only", choices=["cold", "types", "table", "many"], action="append")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    subprocess.run(["cmake", "--build", build, "--target", "dungeon_python"], check=True, stdout=subprocess.DEVNULL)
    sys.path.insert(0, str(build / "python"))
    dungeon = importlib.import_module("dungeon")
    print("| Work | ms | Baseline | Baseline, ms | Times the baseline |\n|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory(dir=build) as folder:
        parts = {
            "cold": partial(cold_file, dungeon, build, Path(folder)),
            "types": partial(other_types, dungeon, build, Path(folder)),
            "table": partial(table, dungeon),
            "many": partial(many_maps, dungeon),
        }
        for name in arguments.only or parts:
            parts[name]()


if __name__ == "__main__":
    main()
