"""Runs the benchmark, prints its tables in Markdown, and draws its chart."""

import argparse
import json
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import chart
from files import HERE, Bench, Race


def in_memory(build: Path) -> dict[str, dict[str, float]]:
    print("| In memory | ms | Gcell/s | Baseline, ms | Times the baseline | Of reading alone |")
    print("|---|--:|--:|--:|--:|--:|")
    results = {}
    with subprocess.Popen([build / "bench/bench_memory"], stdout=subprocess.PIPE) as process:
        for line in process.stdout or []:
            case = json.loads(line)
            ours, plain = case["ours"], case["plain"]
            figures = f"{ours * 1000:.1f} | {case['cells'] / ours / 1e9:.2f} | {plain * 1000:.0f} | {plain / ours:.2f}"
            print(f"| {case['name']} | {figures} | {case['reading'] / ours:.0%} |", flush=True)
            results[case["name"]] = case
    if process.returncode:
        raise SystemExit(1)
    return results


def show(race: Race) -> Race:
    print(f"\n| {race.title} | ms | Times the first | Peak MiB |\n|---|--:|--:|--:|")
    for run in race.runs:
        speed = race.runs[0].seconds / run.seconds
        print(f"| {run.name} | {run.seconds * 1000:.0f} | {speed:.2f} | {run.mebibytes:.0f} |", flush=True)
    return race


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.machine()


def draw_chart(memory: dict[str, dict[str, float]], races: list[Race], version: str) -> str:
    groups = {
        "16000 x 16100 int32 in memory": {
            "the plain loop": memory["int32"]["plain"] * 1000,
            "dungeon, one thread": memory["int32"]["ours"] * 1000,
            "dungeon, two threads": memory["int32 two threads"]["ours"] * 1000,
            "only reading the cells, one thread": memory["int32"]["reading"] * 1000,
        }
    }
    for race in (race for race in races if race.charted):
        groups[race.title.replace("`", "") + ", whole process"] = {
            f"dungeon, {run.name}" if index else run.name: run.seconds * 1000 for index, run in enumerate(race.runs[:3])
        }
    return chart.draw("Time to the answer", f"{version} on {processor()}. Each group has its own scale.", groups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument(
        "--large", action="store_true", help="instead, files of ten times the size; takes 16 GB of disk"
    )
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    version = subprocess.check_output([build / "dungeon", "--version"], text=True).strip()
    print(f"{version} on {processor()}\n")
    memory = None if arguments.large else in_memory(build)
    with tempfile.TemporaryDirectory(dir=build) as folder:
        races = [show(race) for race in Bench(build, Path(folder), 10 if arguments.large else 1).races()]
    if memory:
        for script in (*sorted(HERE.glob("arrays*.py")), *sorted(HERE.glob("search*.py"))):
            print(flush=True)
            subprocess.run([sys.executable, "-B", script, "--build", build], check=True)
        (build / "speed.svg").write_text(draw_chart(memory, races, version))
        print(f"\nThe chart is {arguments.build / 'speed.svg'}")


if __name__ == "__main__":
    main()
