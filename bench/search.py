"""Four directions: losses beside scikit-image's MCP, gains beside losses, and how many generated levels are settled."""

import argparse
import importlib
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from arrays import race
from skimage.filters import gaussian  # type: ignore[import]
from skimage.graph import MCP  # type: ignore[import]

RANDOM = np.random.default_rng(1)


def noise(side: int) -> Any:  # noqa: ANN401
    return RANDOM.integers(1, 1001, (side, side), dtype=np.int32)


def hills(side: int) -> Any:  # noqa: ANN401
    heights = gaussian(RANDOM.standard_normal((side, side)), sigma=side / 50)
    return (1 + 999 * (heights - heights.min()) / np.ptp(heights)).astype(np.int32)


def by_mcp(costs: Any) -> int:  # noqa: ANN401
    goal = (len(costs) - 1, len(costs) - 1)
    return int(MCP(costs, fully_connected=False).find_costs([(0, 0)], [goal])[0][goal]) + 1


def speed(dungeon: Any) -> None:  # noqa: ANN401
    def solve(cells: Any, gains: str = "once") -> int:  # noqa: ANN401
        return int(dungeon.solve(cells, moves=4, gains=gains, route=False).health)

    print("| Work | ms | Baseline | Baseline, ms | Times the baseline |\n|---|--:|---|--:|--:|")
    for name, costs in (("noise", noise(2000)), ("smooth hills", hills(2000))):
        ours = {f"2000 x 2000 losses, {name}": partial(solve, -costs)}
        race("scikit-image's `MCP`", partial(by_mcp, costs.astype(float)), dict(ours), 3)
    losses = -noise(1000)
    potions = losses.copy()
    potions.flat[RANDOM.choice(potions.size, 16, replace=False)] = RANDOM.integers(20000, 90000, 16)
    gains = {f"1000 x 1000, 16 gains, `{rule}`": partial(solve, potions, rule) for rule in ("once", "repeat")}
    race("losses alone", partial(solve, losses), dict(gains), 3, same=False)


def levels(command: Path, count: int) -> None:
    print("\n| Maze | Potions | Settled | Slowest, ms |\n|---|--:|--:|--:|")
    for side in (41, 101, 201, 301):
        for potions in (50, 200):
            recipe = ["--kind", "maze", "--rows", str(side), "--cols", str(side), "--potions", str(potions)]
            settled, slowest = 0, 0.0
            for seed in range(1, count + 1):
                level = subprocess.check_output([command, "generate", *recipe, "--seed", str(seed)])
                started = time.perf_counter()
                done = subprocess.run([command, "solve", "--moves", "4"], input=level, capture_output=True, check=False)
                slowest = max(slowest, time.perf_counter() - started)
                if done.returncode and b"undecided" not in done.stderr:
                    sys.exit(done.stderr.decode())
                settled += done.returncode == 0
            print(f"| {side} x {side} | {potions} | {settled} of {count} | {slowest * 1000:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--only", choices=["speed", "levels"])
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    if arguments.only != "levels":
        subprocess.run(["cmake", "--build", build, "--target", "dungeon_python"], check=True, stdout=subprocess.DEVNULL)
        sys.path.insert(0, str(build / "python"))
        speed(importlib.import_module("dungeon"))
    if arguments.only != "speed":
        levels(build / "dungeon", 10)


if __name__ == "__main__":
    main()
