"""Real levels and their answers: official.py DUNGEON FOLDER

FOLDER has the official tests of "Cave Escape" (Google Kick Start 2018, round G), whose answer is the most energy left
at the goal or -1, and the levels of MiniDungeons and of Doom's first episode. None of them is part of the project."""

import json
import subprocess
import sys
from pathlib import Path

MINI = ["#=X", ".=0", "S=start", "E=goal", "M=-10,once", "P=10"]
MINI_ANSWERS = {4: [1, 11, 31, 31], 9: [1, 1, 1, 11], 10: [11, 11, 21, 21]}
DOOM = [
    "-X=X",
    ".,WAB:+=0",
    "<=start",
    ">=goal",
    "E=-10,once,required",
    "H=5",
    "K=key:k",
    "L=door:k",
    "t=to:t",
    "T=at:t",
]
DOOM_ANSWERS = {1: 66, 6: 941}


def run(dungeon, *arguments, text=None):
    """The first result. A range is exit 2, and so a failure."""
    done = subprocess.run([dungeon, *map(str, arguments), "--json"], input=text, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return json.loads(done.stdout.splitlines()[0])


def caves(dungeon, folder, name):
    numbers = map(int, (folder / f"{name}.in").read_text().split())
    official = [int(line.split()[-1]) for line in (folder / f"{name}.ans").read_text().splitlines()]
    for number, expected in zip(range(1, next(numbers) + 1), official, strict=True):
        rows, cols, energy, *ends = (next(numbers) for _ in range(7))
        cave = json.dumps([[next(numbers) for _ in range(cols)] for _ in range(rows)])
        rules = ["--moves", 4, "--losses", "once", "--min-health", 0, "--wall", -100000]
        rules += ["--from", f"{ends[0] - 1},{ends[1] - 1}", "--to", f"{ends[2] - 1},{ends[3] - 1}"]
        left = run(dungeon, "check", "--health", energy, "--most-left", *rules, text=cave)["left"]
        yield f"{name} {number}", -1 if left is None else left, expected


def level(dungeon, path, tiles, flags, expected):
    """Where no answer is known, the level must still be settled, and its route need just that much."""
    rules = [path, *flags, *(f"--tile={tile}" for tile in tiles)]
    result = run(dungeon, "solve", "--route", *rules)
    start = ["--from", "{row},{col}".format(**result["start"])] if "start" in result else []
    needs = run(dungeon, "check", "--route", result["route"], *start, *rules)["needs"]
    return f"{path.name} {flags} {tiles[-1]}", [result["health"], needs], [expected or result["health"]] * 2


def findings(dungeon, folder):
    yield from caves(dungeon, folder, "cave_escape_1")
    yield from caves(dungeon, folder, "cave_escape_2")
    for number in range(11):
        for case, expected in enumerate(MINI_ANSWERS.get(number, [None] * 4)):
            flags = ["--moves", 4, *(["--max-health", "start"] if case % 2 else [])]
            treasure = "T=required" if case >= 2 else "T=0"
            yield level(dungeon, folder / f"minidungeons/{number}.txt", [*MINI, treasure], flags, expected)
    for number in range(1, 8):
        yield level(dungeon, folder / f"doom/E1M{number}.txt", DOOM, ["--moves", 8], DOOM_ANSWERS.get(number))


def main(dungeon, folder):
    found = list(findings(dungeon, Path(folder)))
    wrong = [f"{name}: {ours}, and not {expected}" for name, ours, expected in found if ours != expected]
    print(*wrong, f"{len(found) - len(wrong)} passed, {len(wrong)} failed", sep="\n")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
