"""scripts/check_includes.py finds each kind of fault."""

import json
import subprocess
import sys
import unittest

from harness import ROOT, CommandTest


class Layers(CommandTest):
    def faults(self, files):
        (self.folder / "build").mkdir()
        units = []
        for number, (name, text) in enumerate(files.items()):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            source = self.write(name, text + "\n").resolve()
            if name.endswith(".c"):
                command = f"cc -o {number}.o -c {source}"
                subprocess.run(command.split(), cwd=self.folder / "build", check=True)
                units.append({"directory": str(self.folder / "build"), "command": command, "file": str(source)})
        self.write("build/compile_commands.json", json.dumps(units))
        check = [sys.executable, ROOT / "scripts/check_includes.py", self.folder]
        done = subprocess.run(check, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1 if done.stderr else 0)
        return done.stderr

    def test_includes_that_point_down_pass(self):
        self.assertEqual(self.faults({"apps/cli/a.h": '#include "draw/b.h"', "features/draw/b.h": ""}), "")

    def test_an_include_that_points_up_or_across(self):
        files = {
            "src/read/a.h": '#include "solve/b.h"',
            "src/solve/b.h": '#include "draw/c.h"',
            "features/draw/c.h": "",
        }
        self.assertEqual(
            self.faults(files),
            "src/read/a.h may not include src/solve/b.h\nsrc/solve/b.h may not include features/draw/c.h\n",
        )

    def test_a_circle_of_features(self):
        files = {"features/a/1.h": '#include "b/2.h"', "features/b/3.h": '#include "a/4.h"'}
        self.assertRegex(self.faults(files | {"features/b/2.h": "", "features/a/4.h": ""}), "a circle: . -> . -> .")

    def test_a_circle_of_calls(self):
        files = {f"src/base/{a}.c": f"int {b}(void); int {a}(void) {{ return {b}(); }}" for a, b in ("fg", "gf")}
        self.assertIn("a circle: src/base/", self.faults(files))


if __name__ == "__main__":
    unittest.main()
