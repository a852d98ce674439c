"""The Python module on data as people have it: floats, tables, stacks and lists."""

import ctypes
from functools import partial
from typing import Any

import numba  # type: ignore[import]
import numpy as np
from race import Bench, Work
from with_numpy import rolling_row

RANDOM = np.random.default_rng(1)


def harsh(*shape: int) -> Any:  # noqa: ANN401
    return RANDOM.integers(-1000, 301, shape, dtype=np.int32)


def answer(dungeon: Any, cells: object, **keywords: object) -> Work:  # noqa: ANN401
    return lambda: dungeon.solve(cells, route=False, threads=1, **keywords).health


def on_lists(bench: Bench, side: int, calls: int) -> None:
    dungeon, rows = bench.module(), harsh(side, side).tolist()
    ours: dict[str, Work] = {f"{side} x {side} Python lists": lambda: dungeon.solve(rows, route=False).health}
    bench.race(ours, {"the loop in Python": lambda: rolling_row(rows, [0] * (side + 1))}, 15, calls=calls)


def manual(bench: Bench) -> None:
    dungeon, cells = bench.module(), harsh(8000, 8100)
    floats = {"8000 x 8100 float64 array": answer(dungeon, cells.astype("float64"))}
    bench.race(floats, {"the same as int32": answer(dungeon, cells)}, 15)
    table: dict[str, Work] = {"8000 x 8100 int32, whole table": lambda: dungeon.table_buffer(cells, threads=1)}
    bench.race(table, {"copying the map to int64": lambda: cells.astype("int64")}, 7, same=False)
    on_lists(bench, 3, 2000)


def across_the_stack(stack: Any) -> int:  # noqa: ANN401
    """The rolling row, with a NumPy vector of all the maps for each cell. Returns the sum of the answers."""
    count, rows, cols = stack.shape
    need = np.full((cols + 1, count), 1 << 30, np.int32)
    need[cols - 1] = 1
    for row in reversed(range(rows)):
        for col in reversed(range(cols)):
            need[col] = np.maximum(1, np.minimum(need[col], need[col + 1]) - stack[:, row, col])
    return int(need[0].sum())


def beside_c_and_numba(bench: Bench, cells: Any) -> None:  # noqa: ANN401
    dungeon = bench.module()
    compiled = partial(numba.njit(rolling_row), cells, np.empty(cells.shape[1] + 1, np.int64))
    bench.race({"8000 x 8100 int32 array": answer(dungeon, cells)}, {"the loop in Numba": compiled})
    bench.make("dungeon_shared")
    in_c = ctypes.CDLL(str(next(bench.build.glob("libdungeon.[sd]*")))).dungeon_min_health
    in_c.argtypes, in_c.restype = [ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64], ctypes.c_int64
    ours: dict[str, Work] = {"the same on all processors": lambda: dungeon.solve(cells, route=False).health}
    bench.race(ours, {"the call in C": partial(in_c, cells.ctypes.data, *cells.shape)}, 15)


def more(bench: Bench) -> None:
    dungeon, cells = bench.module(), harsh(8000, 8100)
    beside_c_and_numba(bench, cells)
    for name in "float32", ">i4", ">f8":
        converted = {f"8000 x 8100 `{name}` array": answer(dungeon, cells.astype(name))}
        bench.race(converted, {"the same as int32": answer(dungeon, cells)}, 7)
    walled = {"8000 x 8100 float64, NaN for walls": answer(dungeon, np.where(cells == 7, np.nan, cells), wall=np.nan)}
    bench.race(walled, {"the same as int32": answer(dungeon, cells, wall=7)}, 7)
    on_lists(bench, 200, 10)
    stack = harsh(1_000_000, 5, 5)
    many: dict[str, Work] = {"a million 5 x 5 arrays": lambda: int(np.sum(dungeon.solve_many(stack, threads=1)))}
    bench.race(many, {"NumPy across the stack": partial(across_the_stack, stack)})
