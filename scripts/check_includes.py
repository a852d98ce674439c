#!/usr/bin/env python3
"""Fails on an include that points the wrong way or closes a circle: check_includes.py [ROOT]

x.c and x.h count as one module. A header that serves several files can hide a circle, so calls between the objects
in ROOT/build count too. docs/architecture.md gives the reasons for the layers."""

import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path

PLUMBING = ("src/base/base.h", "src/base/compiler.h", "src/base/text.h", "src/base/route.h", "src/os/os.h")
FOR_APPS = ("features/", "src/read/level/rule_file.h", *PLUMBING)

# What the files of a folder may include, besides the public header and that folder itself. The first match counts.
ALLOWED = {
    "include/": (),
    "src/os/": ("src/base/text.h", "src/base/compiler.h"),
    "src/base/": ("src/os/os.h",),
    "src/read/": ("src/base/", "src/os/os.h"),
    "src/solve/": ("src/base/", "src/os/os.h"),
    "features/": PLUMBING,
    "apps/cli/": FOR_APPS,
    "apps/python/": FOR_APPS,
    "apps/web/": FOR_APPS,
}


def includes(root: Path, source: Path) -> list[str]:
    app = root.joinpath(*source.relative_to(root).parts[:2])
    folders = [source.parent, app, root / "include", root / "src", root / "features"]
    names = re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', source.read_text(encoding="utf-8"), re.M)
    found = [next((folder / name for folder in folders if (folder / name).is_file()), None) for name in names]
    return [path.resolve().relative_to(root).as_posix() for path in found if path]


def calls(root: Path, sources: list[Path]) -> list[tuple[str, str]]:
    defined, wanted = {}, []
    for unit in json.loads((root / "build/compile_commands.json").read_text()):
        built = Path(unit["directory"], re.findall(r" -o (\S+)", unit["command"])[0])
        if Path(unit["file"]) in sources:
            if not built.exists():
                sys.exit(f"{built} is missing, so its calls cannot be checked; run `make test` first")
            source = Path(unit["file"]).relative_to(root).as_posix()
            for symbol, kind, *_ in map(
                str.split, subprocess.check_output(["nm", "-gP", built], text=True).splitlines()
            ):
                if kind == "U":
                    wanted.append((source, symbol))
                else:
                    defined[symbol] = source
    return [(source, defined[symbol]) for source, symbol in wanted if symbol in defined]


def circles(edges: set[tuple[str, str]]) -> list[str]:
    graph: dict[str, list[str]] = {}
    for user, used in sorted(edges):
        if user != used:
            graph.setdefault(used, []).append(user)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as circle:
        path = circle.args[1]
        return ["a circle: " + " -> ".join(path), *circles(edges - {(path[0], path[1])})]
    return []


def faults(root: Path) -> list[str]:
    sources = sorted(path for top in ("include", "src", "features", "apps") for path in (root / top).rglob("*.[ch]"))
    sources = [path for path in sources if "node_modules" not in path.parts]
    edges = [(path.relative_to(root).as_posix(), used) for path in sources for used in includes(root, path)]
    found = []
    for user, used in edges:
        folder = next((folder for folder in ALLOWED if user.startswith(folder)), user)
        if not used.startswith(("include/", folder, *ALLOWED.get(folder, ()))):
            found.append(f"{user} may not include {used}")
    found += circles({(user[:-2], used[:-2]) for user, used in edges + calls(root, sources)})
    features = [(user, used) for user, used in edges if user.startswith("features/") and used.startswith("features/")]
    return found + circles({(user.split("/")[1], used.split("/")[1]) for user, used in features})


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[1]).resolve())) or 0)
