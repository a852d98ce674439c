"""Four and eight directions: losses beside other libraries, gains beside losses, and generated mazes."""

import ctypes
import ctypes.util
import subprocess
import sys
import time
from functools import partial
from typing import Any

import numba  # type: ignore[import]
import numpy as np
from race import Bench, Work
from scipy.ndimage import gaussian_filter  # type: ignore[import]
from scipy.sparse import csr_matrix  # type: ignore[import]
from scipy.sparse.csgraph import dijkstra  # type: ignore[import]
from skimage.graph import MCP  # type: ignore[import]

RANDOM = np.random.default_rng(1)
SIDE = 2000
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def noise(side: int) -> Any:  # noqa: ANN401
    return RANDOM.integers(1, 1001, (side, side), dtype=np.int32)


def hills() -> Any:  # noqa: ANN401
    heights = gaussian_filter(RANDOM.standard_normal((SIDE, SIDE)), sigma=SIDE / 50)
    return (1 + 999 * (heights - heights.min()) / np.ptp(heights)).astype(np.int32)


# Each peer gets its input ready beforehand, and gives the least health: 1 more than the cost of the cheapest path.


def by_mcp(costs: Any, moves: int) -> Work:  # noqa: ANN401
    floats, goal = costs.astype(float), (SIDE - 1, SIDE - 1)
    return lambda: int(MCP(floats, fully_connected=moves == 8).find_costs([(0, 0)], [goal])[0][goal]) + 1


def by_scipy(costs: Any, moves: int) -> Work:  # noqa: ANN401
    nodes = np.arange(costs.size, dtype=np.int32).reshape(costs.shape)
    framed = np.pad(nodes, 1, constant_values=-1)
    heads = np.stack([framed[1 + down :, 1 + right :][:SIDE, :SIDE] for down, right in STEPS[:moves]], axis=2)
    tails, heads = np.broadcast_to(nodes[..., None], heads.shape)[heads >= 0], heads[heads >= 0]
    graph = csr_matrix((costs.flat[heads].astype(float), (tails, heads)))
    return lambda: int(dijkstra(graph, indices=0)[-1] + costs[0, 0]) + 1


def step_cost(_col: int, _row: int, to_col: int, to_row: int, costs: Any) -> Any:  # noqa: ANN401
    return costs[to_row * SIDE + to_col]


def by_libtcod(costs: Any, moves: int) -> Work:  # noqa: ANN401
    tcod, pointer, integer = ctypes.CDLL(ctypes.util.find_library("tcod")), ctypes.c_void_p, ctypes.c_int
    tcod.TCOD_path_new_using_function.restype = pointer
    compiled = numba.cfunc("float32(int32, int32, int32, int32, CPointer(int32))")(step_cost)

    def search() -> int:
        diagonal = ctypes.c_float(moves == 8)  # a factor on the cost, where 0 forbids the move
        arguments = SIDE, SIDE, pointer(compiled.address), pointer(costs.ctypes.data), diagonal
        path = pointer(tcod.TCOD_path_new_using_function(*arguments))
        tcod.TCOD_path_compute(path, 0, 0, SIDE - 1, SIDE - 1)
        health, col, row = 1 + int(costs[0, 0]), integer(), integer()
        for step in range(tcod.TCOD_path_size(path)):
            tcod.TCOD_path_get(path, step, ctypes.byref(col), ctypes.byref(row))
            health += int(costs[row.value, col.value])
        tcod.TCOD_path_delete(path)
        return health

    return search


PEERS = {"libtcod's A*": by_libtcod, "scikit-image's `MCP`": by_mcp, "SciPy's `dijkstra`": by_scipy}


def beside_peers(bench: Bench, kind: str, costs: Any, moves: int, peers: list[str]) -> None:  # noqa: ANN401
    dungeon, losses = bench.module(), -costs
    work = f"{SIDE} x {SIDE} {kind}, {moves} directions"
    baselines = {name: PEERS[name](costs, moves) for name in peers}
    bench.race({work: lambda: dungeon.solve(losses, moves=moves).health}, baselines, 3)


def manual(bench: Bench) -> None:
    costs = hills()
    beside_peers(bench, "hills", costs, 4, [*PEERS])
    beside_peers(bench, "hills", costs, 8, ["scikit-image's `MCP`"])


def mazes(bench: Bench, side: int, potions: int, count: int) -> None:
    """Counts the generated mazes whose answer is settled when each gain applies once."""
    command = bench.build / "dungeon"
    recipe = ["--kind", "maze", "--rows", str(side), "--cols", str(side), "--potions", str(potions)]
    settled, slowest = 0, {"once": 0.0, "repeat": 0.0}
    for seed in range(1, count + 1):
        level = subprocess.check_output([command, "generate", *recipe, "--seed", str(seed)])
        for rule in slowest:
            started = time.perf_counter()
            solve = [str(command), "solve", "--moves", "4", "--gains", rule]
            done = subprocess.run(solve, input=level, capture_output=True, check=False)
            slowest[rule] = max(slowest[rule], time.perf_counter() - started)
            if done.returncode and b"undecided" not in done.stderr:
                sys.exit(done.stderr.decode())
            settled += rule == "once" and done.returncode == 0
    work = f"the slowest of {count} mazes, {side} x {side} with {potions} potions"
    bench.report(work, slowest["once"], "with gains that repeat", slowest["repeat"], f", and settles {settled}")


def more(bench: Bench) -> None:
    costs = noise(SIDE)
    for moves in 4, 8:
        beside_peers(bench, "noise", costs, moves, [*PEERS])
    solve, losses = partial(bench.module().solve, moves=4, route=False), -noise(1000)
    potions = losses.copy()
    potions.flat[RANDOM.choice(potions.size, 16, replace=False)] = RANDOM.integers(20000, 90000, 16)
    gains: dict[str, Work] = {
        f"1000 x 1000 with 16 gains, `{rule}`": partial(solve, potions, gains=rule) for rule in ("once", "repeat")
    }
    bench.race(gains, {"its losses alone": partial(solve, losses)}, 3, same=False)
    for side in 41, 101, 201, 301:
        for count in 50, 200:
            mazes(bench, side, count, 10)
