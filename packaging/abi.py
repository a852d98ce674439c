#!/usr/bin/env python3
"""Compares the shared library's ABI with the recorded one. New functions, enum values and appended fields pass."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
BASELINE = ROOT / "packaging" / "libdungeon.abi"

# Options carry their size, and the library allocates the other two.
MAY_GROW = {"dungeon_options", "dungeon_result", "dungeon_verdict"}


def build_library() -> Path:
    build = ROOT / "build-abi"
    flags = ["-DCMAKE_C_COMPILER=gcc", "-DCMAKE_BUILD_TYPE=Debug", "-DDUNGEON_BUILD_COMMAND=OFF"]
    subprocess.run(["cmake", "-S", ROOT, "-B", build, *flags], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["cmake", "--build", build, "-j", "4"], check=True, stdout=subprocess.DEVNULL)
    return build / "libdungeon.so"


def describe(library: Path, headers: Path) -> str:
    """Only what the public header shows, and nothing of this machine."""
    only_public = ["--exported-interfaces-only", "--drop-private-types", "--headers-dir", str(headers)]
    anywhere = ["--no-corpus-path", "--no-comp-dir-path", "--short-locs", "--no-show-locs", "--no-architecture"]
    steady = ["--no-elf-needed", "--no-parameter-names", "--type-id-style", "hash"]
    return subprocess.check_output(["abidw", *only_public, *anywhere, *steady, library], text=True)


def without_growth(description: str) -> bytes:
    """abidiff can allow appended fields and enum values, but then it overlooks other changes near them."""
    recorded = ElementTree.parse(BASELINE).iter("class-decl")
    sizes = {
        struct.get("name"): struct.attrib["size-in-bits"] for struct in recorded if "size-in-bits" in struct.attrib
    }
    corpus = ElementTree.fromstring(description)
    for struct in corpus.iter("class-decl"):
        name = struct.get("name")
        if name in MAY_GROW and int(struct.get("size-in-bits", 0)) > int(sizes[name]):
            struct.set("size-in-bits", sizes[name])
            for member in struct.findall("data-member"):
                if int(member.attrib["layout-offset-in-bits"]) >= int(sizes[name]):
                    struct.remove(member)
    known = {value.get("name") for value in ElementTree.parse(BASELINE).iter("enumerator")}
    for enum in corpus.iter("enum-decl"):
        for value in enum.findall("enumerator"):
            if value.get("name") not in known:
                enum.remove(value)
    return bytes(ElementTree.tostring(corpus))


def is_compatible(description: str) -> bool:
    if "<function-decl" not in description:
        sys.exit("the library has no debug information, so its types cannot be compared")
    with tempfile.NamedTemporaryFile(suffix=".abi") as current:
        current.write(without_growth(description))
        current.flush()
        compare = ["abidiff", "--no-default-suppression", "--no-added-syms", str(BASELINE), current.name]
        return subprocess.run(compare, check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="make the present ABI the promised one")
    parser.add_argument("--library", type=Path, help="one built with -g; by default this checkout's is built")
    parser.add_argument("--headers", type=Path, default=ROOT / "include", help="the folder of its dungeon.h")
    arguments = parser.parse_args()
    description = describe(arguments.library or build_library(), arguments.headers)
    if arguments.record:
        BASELINE.write_text(description)
    elif not is_compatible(description):
        sys.exit("This breaks programs linked to libdungeon. Undo it, or change the soname and use --record.")


if __name__ == "__main__":
    main()
