"""What the judge's tests share."""

import ctypes
import inspect
import json
import math
import sys
from pathlib import Path

from harness import CommandTest

DATA = Path(__file__).resolve().parent / "data"
METHODS = DATA / "wrong/methods.py"

# The version of Landlock that the kernel offers, or 0.
LANDLOCK = max(0, ctypes.CDLL(None).syscall(444, None, 0, 1)) if sys.platform == "linux" else 0

# With these, no result depends on how busy the machine is.
PATIENT = ["--budget", "100", "--timeout", "100"]


def least_health(cells):
    """The tests' own oracle, which shares no code with the library."""
    need = [math.inf] * (len(cells[0]) - 1) + [1, math.inf]
    for row in reversed(cells):
        for col in reversed(range(len(row))):
            need[col] = max(1, min(need[col], need[col + 1]) - row[col])
    return need[0]


class JudgeTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        self.env = {"TMPDIR": str(self.scratch), "DUNGEON_PYTHON": sys.executable}

    def judge(self, *arguments, verdict, err=None, env=None):
        code = 0 if verdict == "accepted" else 1
        done = self.dungeon("judge", "--json", *PATIENT, *arguments, env={**self.env, **(env or {})})
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        self.assertRegex(done.stderr, err or r"\A(.*cannot confine.*\n)?\Z")
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        self.assertEqual(list(self.scratch.iterdir()), [])
        if "map" in report:
            self.assertEqual(report["expected"], least_health(report["map"]))
        return report

    def refuse(self, *arguments, err, env=None):
        self.expect("judge", *arguments, out="", code=2, err=err, env={**self.env, **(env or {})})
        self.assertEqual(list(self.scratch.iterdir()), [])

    def python(self, body, name="solution.py"):
        """A solution that runs `body` with the map as `d`, and then gives the right answer."""
        # With a second parameter, the judge does not take the oracle for an attempt.
        oracle = inspect.getsource(least_health).replace("least_health(cells)", "right(cells, _)")
        return self.write(name, f"def calculateMinimumHP(d):\n    {body}\n    return right(d, 0)\n{oracle}")
