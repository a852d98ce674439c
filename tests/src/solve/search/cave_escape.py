"""Runs the official tests of "Cave Escape" (Google Kick Start 2018, round G): cave_escape.py DUNGEON FOLDER

The official answer is the most energy left at the goal, or -1. Set 1 has no gains, so it follows from ours. In set 2 a
trap applies only once, which is kinder than our rule: there, the official answer is not -1 wherever we get through."""

import json
import subprocess
import sys
from pathlib import Path


def spare_energy(dungeon, path):
    """For each cave, its energy less our answer, or -1 if that is not enough."""
    numbers = map(int, path.read_text().split())
    for _ in range(next(numbers)):
        rows, cols, energy, *ends = (next(numbers) for _ in range(7))
        cave = json.dumps([[next(numbers) for _ in range(cols)] for _ in range(rows)])
        rules = ["--moves", "4", "--min-health", "0", "--wall", "-100000"]
        rules += ["--from", f"{ends[0] - 1},{ends[1] - 1}", "--to", f"{ends[2] - 1},{ends[3] - 1}"]
        done = subprocess.run(
            [dungeon, "solve", "--json", "--route", *rules], input=cave, capture_output=True, text=True
        )
        if done.returncode > 1:
            sys.exit(done.stderr)
        result = json.loads(done.stdout)
        if result["health"] is not None:
            replay = [dungeon, "check", "--health", str(result["health"]), "--route", result["route"], *rules]
            subprocess.run(replay, input=cave, stdout=subprocess.DEVNULL, text=True, check=True)
        yield -1 if result["health"] is None else max(energy - result["health"], -1)


def pairs(dungeon, folder, name):
    official = [int(line.split()[-1]) for line in Path(folder, f"{name}.ans").read_text().splitlines()]
    return list(zip(spare_energy(dungeon, Path(folder, f"{name}.in")), official, strict=True))


def main(dungeon, folder):
    first, second = pairs(dungeon, folder, "cave_escape_1"), pairs(dungeon, folder, "cave_escape_2")
    right = sum(ours == official for ours, official in first)
    through = [official >= 0 for ours, official in second if ours >= 0]
    print(f"set 1: {right} of {len(first)} official answers")
    print(
        f"set 2: {len(second)} settled; we get through {len(through)}, and {sum(through)} of those are among the",
        f"{sum(official >= 0 for _, official in second)} that can be escaped when traps apply once",
    )
    return 0 if first and right == len(first) and all(through) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
