"""Times the Python module, as pip builds it, beside the C call and Numba. Prints Markdown tables."""

import argparse
import ctypes
import importlib
import os
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba  # type: ignore[import]
import numpy as np
from with_numpy import rolling_row

ROOT = Path(__file__).resolve().parents[1]
Contenders = dict[str, Callable[[], int]]


def install_module(folder: str) -> Any:  # noqa: ANN401
    flags = ["--quiet", "--no-build-isolation", "--no-index", "--root-user-action=ignore", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, ROOT], check=True)
    sys.path.insert(0, folder)
    return importlib.import_module("dungeon")


def race(title: str, contenders: Contenders, calls: int, rounds: int) -> None:
    """Takes turns, so that a busy moment does not fall on one contender, and keeps each one's best round."""
    answers = {name: int(run()) for name, run in contenders.items()}
    if len(set(answers.values())) != 1:
        sys.exit(f"the answers differ: {answers}")
    times = [[timeit.timeit(run, number=calls) / calls for run in contenders.values()] for _ in range(rounds)]
    best = [min(column) for column in zip(*times, strict=True)]
    print(f"| {title} | ms | Relative |\n|---|--:|--:|")
    for name, seconds in zip(contenders, best, strict=True):
        print(f"| {name} | {seconds * 1000:.3g} | {seconds / best[0]:.2f} |")
    print(flush=True)


def solve_in_c(library: ctypes.CDLL, cells: Any, route: bool) -> int:  # noqa: ANN401
    """Calls dungeon_solve with the structs of dungeon.h laid out as 64-bit little-endian words."""
    words = ctypes.c_int64 * 64
    view = words(cells.ctypes.data, cells.itemsize, 0, *cells.shape, *cells.strides)
    options = words(ctypes.sizeof(words), *[0] * 7, route)
    result = ctypes.POINTER(ctypes.c_int64)()
    if library.dungeon_solve(view, options, ctypes.byref(result), None) != 0 or bool(result[2]) != route:
        sys.exit("the C call failed")
    health = int(result[0])
    library.dungeon_free(result)
    return health


def on_an_array(dungeon: Any, library: ctypes.CDLL, side: int) -> Contenders:  # noqa: ANN401
    cells = np.random.default_rng(1).integers(-1000, 301, (side, side), dtype=np.int32)
    compiled = numba.njit(rolling_row)
    return {
        "C, the answer": lambda: solve_in_c(library, cells, False),
        "`dungeon.solve(array, route=False)`": lambda: int(dungeon.solve(cells, route=False).health),
        "C, with the route": lambda: solve_in_c(library, cells, True),
        "`dungeon.solve(array)`, with the route": lambda: int(dungeon.solve(cells).health),
        "Numba, one rolling row, the answer": lambda: int(compiled(cells, np.empty(side + 1, np.int64))),
    }


def on_lists(dungeon: Any, side: int) -> Contenders:  # noqa: ANN401
    rows = np.random.default_rng(1).integers(-1000, 301, (side, side)).tolist()
    return {
        "`dungeon.solve(rows)`, with the route": lambda: int(dungeon.solve(rows).health),
        "plain Python, one rolling row, the answer": lambda: int(rolling_row(rows, [0] * (side + 1))),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the folder that holds libdungeon.so")
    parser.add_argument("--side", type=int, default=10_000, help="of the square array")
    parser.add_argument("--rounds", type=int, default=31)
    arguments = parser.parse_args()
    side, rounds, library = arguments.side, arguments.rounds, arguments.build.resolve() / "libdungeon.so"
    if not library.exists():
        sys.exit(f"{library} is missing; run make first")
    with tempfile.TemporaryDirectory() as folder:
        dungeon = install_module(folder)
        contenders = on_an_array(dungeon, ctypes.CDLL(str(library)), side)
        race(f"{side} x {side} int32, all processors", contenders, 1, rounds)
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
            race(f"{side} x {side} int32, one processor", contenders, 1, rounds)
        race("200 x 200 lists", on_lists(dungeon, 200), 10, rounds)
        race("3 x 3 lists", on_lists(dungeon, 3), 2000, rounds)


if __name__ == "__main__":
    main()
