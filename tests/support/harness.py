"""Runs the built command as a user would."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DUNGEON_BUILD", ROOT / "build"))
DUNGEON = str(BUILD / "dungeon")
CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"

# Sanitizers reserve terabytes of address space and much real memory, so tests of memory limits cannot run there.
SANITIZED = "-fsanitize" in (BUILD / "CMakeCache.txt").read_text()
os.environ["LSAN_OPTIONS"] = f"suppressions={ROOT}/tests/features/draw/leaks.txt:print_suppressions=0"


def memory_cap(mebibytes):
    """For `preexec_fn`."""
    return None if SANITIZED else lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20,) * 2)


def npy_header(kind, rows, cols):
    fields = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': ({rows}, {cols}), }}"
    return b"\x93NUMPY\1\0\x76\0" + fields.ljust(117).encode() + b"\n"


def forward_tables(maps, health=1000):
    """What `table --health` prints. Unlike the answer, it gives away every cell that the knight reaches alive."""
    tables = []
    for cells in maps:
        lines, above = [], [health] + [0] * (len(cells[0]) - 1)
        for row in cells:
            for col, cell in enumerate(row):
                before = max(above[max(col - 1, 0) : col + 1])
                above[col] = max(before + cell, 0) if before and cell != "X" else 0
            lines.append(" ".join(str(after or "X") for after in above) + "\n")
        tables.append("".join(lines))
    return "\n".join(tables)


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def dungeon(self, *arguments, stdin=b"", env=None, **more):
        done = subprocess.run(
            [DUNGEON, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            timeout=120,
            check=False,
            **more,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode(errors="replace")
        return done

    def expect(self, *arguments, out=None, code=0, err=None, **more):
        """`out` is the whole output. `err` is a pattern; without one, standard error must be empty."""
        done = self.dungeon(*arguments, **more)
        self.assertEqual(done.returncode, code, done.stderr)
        if out is not None:
            self.assertEqual(done.stdout, out)
        self.assertRegex(done.stderr, r"\A\Z" if err is None else err)
        return done
